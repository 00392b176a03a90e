"""An entrant's loop: hand in a batch of moves, take the next batch of turns."""

import time
from collections.abc import Sequence
from datetime import timedelta
from typing import NamedTuple

from ohhell.game.cards import Move
from ohhell.game.errors import IllegalMove
from ohhell.services.bot_play import play_bots, quick_bot
from ohhell.services.errors import Refused
from ohhell.services.house import House
from ohhell.services.identity import require_player
from ohhell.services.matches import saving
from ohhell.services.matches.boards import next_tables, table_of
from ohhell.services.matches.lifecycle import find
from ohhell.services.moves import offer_move
from ohhell.services.schedule import Lane
from ohhell.services.table import Table
from ohhell.services.thinking import breathing
from ohhell.store import match_games, matches, wakeups
from ohhell.store.matches import Match

RECHECK_SECONDS = 1.0  # since a notification can be lost


class Offer(NamedTuple):
    game_id: str
    move: Move
    version: int


class Turns(NamedTuple):
    refusals: list[Refused | IllegalMove | None]  # by move handed in; None for one that was made
    tables: list[Table]
    player_id: str
    done: bool


def take_turns(
    house: House, match_id: str, token: str | None, offers: Sequence[Offer], limit: int, wait: float
) -> Turns:
    player_id = require_player(house, token).id
    match = find(house.db, match_id)
    place = match.place_of(player_id)
    if place is None:
        raise Refused("not_seated", "That token's player is not an entrant of this match.")
    refusals, at_hand = _hand_in(house, match, player_id, offers)
    give_up_at = time.monotonic() + wait
    while True:
        if limit:  # else an entrant could stay present for ever, and never start a clock
            matches.note_asking(house.db, match_id, place, house.now())
        with house.wakeups.watch(match_id) as woken:
            match = find(house.db, match_id)
            tables = [] if match.ended_at else _hand_out(house, match, player_id, limit, at_hand)
            _call_worker_if_needed(house, match, at_hand)
            at_hand = {}
            time_left = give_up_at - time.monotonic()
            if tables or match.ended_at or time_left <= 0 or house.wakeups.closed:
                return Turns(refusals, tables, player_id, done=match.ended_at is not None)
            woken.wait(min(time_left, RECHECK_SECONDS))


def _hand_in(
    house: House, match: Match, player_id: str, offers: Sequence[Offer]
) -> tuple[list[Refused | IllegalMove | None], dict[str, Table]]:
    """Each move's refusal or None, and by id the tables as they were saved."""
    refusals: list[Refused | IllegalMove | None] = [None] * len(offers)
    at_hand: dict[str, Table] = {}
    to_do = {offer.game_id for offer in offers}
    while to_do:  # again for games in which another write came first; their offers are then settled
        rows = match_games.by_id(house.db, match.id, to_do)
        tables = {row.id: table_of(match, row) for row in breathing(rows)}
        for index, offer in breathing(enumerate(offers)):
            if offer.game_id in to_do:
                refusals[index] = _refusal(tables.get(offer.game_id), player_id, offer)
        moved = [table for table in tables.values() if table.steps]
        play_bots(moved, quick_bot)
        saved = saving.save(house, moved)
        at_hand |= {game_id: tables[game_id].as_stored() for game_id in saved}
        to_do = {table.row.id for table in moved} - saved
    return refusals, at_hand


def _refusal(table: Table | None, player_id: str, offer: Offer) -> Refused | IllegalMove | None:
    seat = table.seat_of(player_id) if table else None
    if table is None or seat is None:
        return Refused("not_found", f"There is no game {offer.game_id} in this match.")
    try:
        offer_move(table, seat, offer.move, offer.version)
    except (Refused, IllegalMove) as refusal:
        return refusal
    return None


def _hand_out(
    house: House, match: Match, player_id: str, limit: int, at_hand: dict[str, Table]
) -> list[Table]:
    if fresh := next_tables(match, house.now()):
        play_bots(fresh, quick_bot, seconds=0.5)
        if saving.insert(house, match, fresh):
            at_hand |= {table.row.id: table.as_stored() for table in fresh}
    versions = match_games.turns_of(house.db, match.id, player_id, limit)
    unread = [
        key for key, version in versions.items() if key not in at_hand or at_hand[key].version != version
    ]
    rows = match_games.by_id(house.db, match.id, unread) if unread else []
    read = at_hand | {row.id: table_of(match, row) for row in breathing(rows)}
    tables = [read[game_id] for game_id in versions if read[game_id].is_turn_of(player_id)]
    return _start_clocks(house, tables, match.turn_seconds) if match.turn_seconds else tables


def _start_clocks(house: House, tables: list[Table], seconds: int) -> list[Table]:
    """A turn that was handed out before keeps its deadline."""
    unstarted = {table.row.id: table for table in tables if table.row.deadline is None}
    for table in unstarted.values():
        table.row.deadline = house.now() + timedelta(seconds=seconds)
    overtaken = unstarted.keys() - saving.save(house, list(unstarted.values()))
    return [table for table in tables if table.row.id not in overtaken]


def _call_worker_if_needed(house: House, match: Match, at_hand: dict[str, Table]) -> None:
    """For a bot that was too slow to reply here, or a clock to be kept."""
    turns = ((table, table.turn) for table in at_hand.values())
    if match.turn_seconds or any(turn is not None and table.seats[turn].level for table, turn in turns):
        matches.call_worker(house.db, match.id, house.now())
        wakeups.notify(house.db, [Lane.BACKGROUND])
