"""The Game, written out by hand. Every move answers with one, and marshmallow would double the move's cost.

orjson writes the dataclasses in it. A test holds this equal to what the fields of `GameSchema` dump.
"""

from functools import lru_cache
from typing import Any

import orjson

from ohhell.game.hand import Hand
from ohhell.game.rules import Rules
from ohhell.services.games.view import GameView
from ohhell.web.fields import format_time
from ohhell.web.rules.schemas import RulesSchema


def serialize_game(view: GameView) -> dict[str, Any]:
    table, row = view.table, view.table.row
    hand, previous, daily = view.hand, table.previous_hand, view.daily
    return {
        "id": row.id,
        "version": table.version,
        "status": table.status,
        "turn": table.turn,
        "auto_bots": row.auto_bots,
        "turn_seconds": row.turn_seconds,
        "deadline": format_time(row.deadline),
        "absent_seconds": table.absent_seconds,
        "absent_at": format_time(table.absent_at),
        "host": table.host,
        "practice": row.practice,
        "created_at": format_time(row.created_at),
        "updated_at": format_time(row.updated_at),
        "rules": _rules(row.rules),
        "seats": view.seats,
        "hand": hand and _hand(hand),
        "previous_hand": previous and _finished_hand(previous),
        "you": view.you,
        "scores": table.game.scores,
        "winners": table.game.winners,
        "daily": daily and daily._asdict() | {"ranked_until": format_time(daily.ranked_until)},
        "match": view.match,
        "rematch_id": row.rematch_id,
        "seed": table.known_seed,
        "seed_hash": view.seed_hash,
        "events": view.events,
    }


def _hand(hand: Hand) -> dict[str, Any]:
    trick = hand.trick
    return {
        "number": hand.number,
        "size": hand.size,
        "dealer": hand.dealer,
        "trump": hand.trump,
        "turn_up": hand.turn_up,
        "bids": hand.bids,
        "tricks_won": hand.tricks_won,
        "tricks": [
            {"leader": leader, "cards": cards, "winner": winner} for leader, cards, winner in hand.tricks
        ],
        "trick": trick and trick._asdict(),
    }


@lru_cache(maxsize=2048)  # every move of the next hand shows it
def _finished_hand(hand: Hand) -> orjson.Fragment:
    return orjson.Fragment(orjson.dumps(_hand(hand) | {"points": hand.points}))


@lru_cache(maxsize=256)
def _rules(rules: Rules) -> orjson.Fragment:
    return orjson.Fragment(orjson.dumps(RulesSchema().dump(rules)))
