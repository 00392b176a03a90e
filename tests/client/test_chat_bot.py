"""examples/chat_bot.py, against a mock chat."""

from ast import literal_eval
from collections import defaultdict
from runpy import run_path

from tests.support import wait_until
from tests.support.apps import key_at
from tests.support.pages import ROOT

EXAMPLE = run_path(ROOT / "examples/chat_bot.py")
PAIRS = {"#red": ("1", "2"), "#blue": ("3", "4")}


class Chat:
    def __init__(self):
        self.said, self.whispered = defaultdict(list), defaultdict(list)

    def say(self, channel, text):
        self.said[channel].append(text)

    def whisper(self, user_id, text):
        self.whispered[user_id].append(text)


def test_two_channels_play_to_the_end_through_a_restart(server, tmp_path, monkeypatch):
    monkeypatch.setitem(EXAMPLE["TABLE"], "rules", {"hand_sizes": [2, 1]})
    chat, key = Chat(), key_at(server, "Chat example")

    def start():
        return EXAMPLE["ChatBot"](server.url, key, chat, tmp_path / "cursor")

    def everyone_moves(bot):
        bot.relay(wait=0)
        for channel, pair in PAIRS.items():
            for user_id in pair:
                for text in chat.whispered.pop(user_id, [])[-1:]:
                    move = literal_eval(text.partition("Play: ")[2])[0]
                    bot.on_message(channel, user_id, f"User {user_id}", f"play {move}")

    bot = start()
    with bot.server:
        for channel, (host, friend) in PAIRS.items():
            bot.on_message(channel, host, f"User {host}", "new")
            bot.on_message(channel, friend, f"User {friend}", chat.said[channel].pop().partition("say: ")[2])
        bot.on_message("#blue", "1", "User 1", "play 0")
        bot.on_message("#red", "5", "User 5", "join nothing")
        assert dict(chat.whispered) == {"1": ["It is not your turn."], "5": ["That didn't work: not found."]}
        chat.whispered.clear()
        everyone_moves(bot)

    bot = start()
    with bot.server:
        for _ in range(10):  # each pair has ten moves to make
            everyone_moves(bot)
        for channel, (host, _) in PAIRS.items():
            (mine,) = bot.server.as_user(host).me.games()
            events = [each for each in bot.server.games.events(mine.id) if each.type in EXAMPLE["NEWS"]]
            assert len(chat.said[channel]) == len(events) == 3 * (3 + 2) + 2 + 1
            assert chat.said[channel][-2:] == [f"Scores: {mine.scores}", "The game is over."]
            assert sum(line.startswith(f"User {host} ") for line in chat.said[channel]) == 5


def test_a_locked_name_and_a_banned_user_stop_nobody(server, tmp_path):
    chat = Chat()
    bot = EXAMPLE["ChatBot"](server.url, key_at(server, "Strict chat"), chat, tmp_path / "cursor")
    with bot.server:
        bot.server.as_user(1).app.change_player(name="Ann", name_locked=True)
        bot.on_message("#red", 1, "Rude", "new")
        bot.on_message("#red", 2, "Ben", chat.said["#red"].pop().partition("say: ")[2])
        (game,) = bot.server.as_user(1).me.games()
        assert [seat.name for seat in game.seats[:2]] == ["Ann", "Ben"]
        bot.server.as_user(game.turn + 1).app.change_player(banned=True)
        wait_until(lambda: bot.relay(wait=1) or chat.whispered, "autoplay to move for the banned user")
        assert list(chat.whispered) == [str(2 - game.turn)]
