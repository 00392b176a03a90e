"""A chat bot's backend. It stores nothing but its place in the feed: the server knows users and channels.

Call `on_message` for each command in your chat, and `relay` in a loop on another thread.
`chat` needs two methods: `say(channel, text)` and `whisper(user_id, text)`.
"""

from contextlib import suppress

from ohhell.client import ApiError, Client

TABLE = {"rules": {"preset": "quick"}, "seats": ["player", "open", "hard"]}
NEWS = {
    "bid_made": "{name} bids {e.bid}.",
    "card_played": "{name} plays {e.card}.",
    "hand_scored": "Scores: {e.scores}",
    "game_over": "The game is over.",
}


class ChatBot:
    def __init__(self, url, app_key, chat, cursor_file):
        self.server, self.chat, self.cursor_file = Client(url, app_key=app_key), chat, cursor_file
        if not cursor_file.exists():
            cursor_file.write_text(self.server.notices.of_app(wait=0).next)

    def on_message(self, channel, user_id, name, text):
        user, here = self.server.as_user(user_id), {"channel": channel}
        with suppress(ApiError):  # the name may be locked, or too long
            user.me.rename(name)
        try:
            match text.split():
                case ["new"]:
                    game = user.games.create(**TABLE, metadata=here, follow=True)
                    self.chat.say(channel, f"To play with {name}, say: join {game.id}")
                case ["join", game_id]:
                    user.seats.take(game_id)
                case ["play", move]:  # a bid or a card
                    waiting = (user.games.get(each.id) for each in user.me.games(your_turn=True))
                    if game := next((game for game in waiting if game.metadata == here), None):
                        user.games.move(game, move)
                    else:
                        self.chat.whisper(user_id, "It is not your turn.")
        except ApiError as error:
            self.chat.whisper(user_id, f"That didn't work: {error.code.replace('_', ' ')}.")

    def relay(self, wait=25):
        """One long-poll covers every table. The cursor is stored last, so a crash drops no message."""
        feed = self.server.notices.of_app(self.cursor_file.read_text(), wait=wait)
        for notice in feed.items:
            try:
                self.tell(notice)
            except ApiError as error:
                if error.code not in ("banned", "not_found"):  # the user is banned, or the game was pruned
                    raise
        self.cursor_file.write_text(feed.next)

    def tell(self, notice):
        if notice.type == "game_changed":
            game = self.server.games.get(notice.game_id, since=notice.since)
            for event in game.events:
                if event.type in NEWS and event.version <= notice.version:
                    name = None if event.seat is None else game.seats[event.seat].name
                    self.chat.say(notice.metadata["channel"], NEWS[event.type].format(name=name, e=event))
        elif notice.type == "your_turn" and notice.app_user:
            game = self.server.as_user(notice.app_user).games.get(notice.game_id)
            if game.is_my_turn:
                hand = f"Trumps are {game.hand.trump}, and you hold {' '.join(game.you.cards)}."
                legal = game.you.legal_bids or game.you.legal_cards
                self.chat.whisper(notice.app_user, f"{hand} Play: {legal}")
