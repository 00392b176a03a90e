"""A match's games: the cards of each, who sits where, and what `random` plays."""

from hashlib import sha256
from typing import NamedTuple

from ohhell.game.deal import board_seed


class ScheduledGame(NamedTuple):
    """One game of a match, before it is played."""

    board: int  # from 1
    rotation: int  # from 0
    seed: str
    places: tuple[int, ...]  # by seat, the entrant that sits there


def games_per_board(players: int, duplicate: bool) -> int:
    return players if duplicate else 1


def schedule_game(
    match_seed: str, players: int, board: int, rotation: int, shuffle_seats: bool
) -> ScheduledGame:
    seed = board_seed(match_seed, board)
    return ScheduledGame(board, rotation, seed, seating(seed, players, rotation, shuffle_seats))


def seating(seed: str, players: int, rotation: int, shuffle_seats: bool) -> tuple[int, ...]:
    """By seat, the place of its entrant. `seed` is the board's. Each rotation moves everyone one seat on."""
    order = list(range(players))
    if shuffle_seats:
        order.sort(key=lambda place: sha256(f"{seed}:place:{place}".encode()).digest())
    return tuple(order[(seat - rotation) % players] for seat in range(players))


def luck(seed: str, moves_made: int, place: int) -> int:
    """The number by which `random` picks a move. Outside a match, `place` is the seat.

    It depends on the entrant, so that two `random` entrants differ on the same cards, as two programs would.
    """
    return int.from_bytes(sha256(f"{seed}:luck:{moves_made}:{place}".encode()).digest()[:8])
