"""The Game: one object that draws the whole table, as one viewer may see it."""

from collections.abc import Iterable
from datetime import datetime

from ohhell.game.deal import seed_hash
from ohhell.services import ranking
from ohhell.services.table import Status, Table
from ohhell.services.visits import Visit
from ohhell.store.games import GameRow
from ohhell.store.seatings import MyGame
from ohhell.web.answers import Json, moment
from ohhell.web.shapes.base import Shape, card, choice, day, flag, many, one, or_null, text, time, whole
from ohhell.web.shapes.events import Event, EventId, show_events
from ohhell.web.shapes.hands import Hand, show_hand
from ohhell.web.shapes.rules import Rules, show_rules
from ohhell.web.shapes.seats import Seat, show_seats


class _Bids(Shape):
    legal_bids = many(whole(), "Never holds the barred bid. Empty off turn.")
    barred_bid = or_null(whole("The bid that the hook forbids you. Null off turn."))


class _Cards(Shape):
    legal_cards = many(card(), "Empty off turn.")


class _Moment(Shape):
    version = whole("Starts at 1, and rises by one with each move or other change.")
    turn = or_null(whole("The seat that is to move."))


class LegalBids(_Moment, _Bids):
    pass


class LegalCards(_Moment, _Cards):
    pass


class You(_Bids, _Cards):
    seat = whole()
    cards = many(card(), "What you hold, sorted for display.")


def show_you(table: Table, seat: int) -> Json:
    if table.turn != seat:
        cards = table.game.cards(seat) if table.is_dealt else ()
        return {"seat": seat, "cards": cards, "legal_bids": (), "barred_bid": None, "legal_cards": ()}
    position = table.position
    return {
        "seat": seat,
        "cards": position.cards,
        "legal_bids": position.hand.legal_bids,
        "barred_bid": position.hand.barred_bid,
        "legal_cards": position.legal_cards,
    }


class DailyEntry(Shape):
    date = day()
    ranked = flag("Whether the game counts, or can still count, for the leaderboard.")
    ranked_until = time("It must be finished by then.")


def show_daily_entry(game: GameRow | MyGame, now: datetime) -> Json | None:
    if game.daily is None:
        return None
    ranked_until = moment(ranking.ranked_until(game.daily))
    return {"date": game.daily, "ranked": ranking.is_ranked(game, now), "ranked_until": ranked_until}


class MatchEntry(Shape):
    id = text()
    board = whole("From 1.")
    rotation = whole("The entrant at place `p` sits at seat `p + rotation`, counted round the table.")


def show_match_entry(row: GameRow) -> Json | None:
    return {"id": row.match_id, "board": row.board, "rotation": row.rotation} if row.match_id else None


class Game(_Moment):
    id = text("Also the invitation: whoever has it can watch, or take an open seat.")
    status = choice(Status)
    auto_bots = flag("Whether bots move by themselves.")
    turn_seconds = or_null(whole())
    deadline = or_null(time("When a bot will move for the player on turn."))
    created_at = time()
    updated_at = time()
    rules = one(Rules)
    seats = many(Seat)
    hand = or_null(one(Hand, "Null until the deal. Stays the last one when the game is over."))
    you = or_null(one(You, "Null for a spectator."))
    scores = many(whole(), "By seat, the totals of finished hands.")
    winners = many(whole(), "The seats with the most points, once the game is finished.")
    daily = or_null(one(DailyEntry))
    match = or_null(one(MatchEntry))
    rematch_id = or_null(text("The next game at this table, once someone has asked for one."))
    seed = or_null(text("One that the server drew stays null until the game, or its match, is over."))
    seed_hash = text("The seed's SHA-256, so that anyone can check afterwards that the deals were fixed.")
    events = many(Event, "What this call caused, or on a GET what came after `since`.")


class CreatedGame(Game):
    tokens = many(
        or_null(text()), "By seat, the token of each player that this call created. Shown only once."
    )


def show_visit(visit: Visit, now: datetime) -> Json:
    return show_game(visit.table, visit.seat, now, show_events(visit.table, EventId(visit.seen)))


def show_game(table: Table, seat: int | None, now: datetime, events: Iterable[Json] = ()) -> Json:
    row, game = table.row, table.game
    return {
        "id": row.id,
        "version": table.version,
        "status": table.status,
        "turn": table.turn,
        "auto_bots": row.auto_bots,
        "turn_seconds": row.turn_seconds,
        "deadline": moment(row.deadline),
        "created_at": moment(row.created_at),
        "updated_at": moment(row.updated_at),
        "rules": show_rules(row.rules),
        "seats": show_seats(table),
        "hand": show_hand(game.hand) if table.is_dealt else None,
        "you": None if seat is None else show_you(table, seat),
        "scores": game.scores,
        "winners": game.winners if game.is_over else (),
        "daily": show_daily_entry(row, now),
        "match": show_match_entry(row),
        "rematch_id": row.rematch_id,
        "seed": table.known_seed,
        "seed_hash": seed_hash(row.seed),
        "events": list(events),
    }
