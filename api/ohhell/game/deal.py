"""The deal. Fixed for ever: stored games and other people's frontends depend on every byte of it."""

import hmac
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

from ohhell.game.cards import SUIT_OF, Card, Suit, pack
from ohhell.game.rules import Rules


@dataclass(frozen=True, slots=True)
class Deal:
    number: int
    size: int
    dealer: int
    turn_up: Card | None
    trump: Suit | None
    cards: tuple[tuple[Card, ...], ...]  # by seat, in the order dealt


class ChosenDeal(NamedTuple):
    """A practice hand's cards, in place of those that the seed would deal."""

    cards: tuple[tuple[Card, ...], ...]  # by seat
    turn_up: Card | None = None


def deal(rules: Rules, seed: str, first_dealer: int, number: int, chosen: Sequence[ChosenDeal] = ()) -> Deal:
    players, size = rules.players, rules.hand_sizes[number - 1]
    dealer = (first_dealer + number - 1) % players
    shuffled = shuffle(seed, number, rules.pack_size)
    dealt = players * size
    cards = tuple(shuffled[(seat - dealer - 1) % players : dealt : players] for seat in range(players))
    turn_up = shuffled[dealt] if dealt < len(shuffled) else None
    if number <= len(chosen):
        cards = chosen[number - 1].cards
        undealt = (card for card in shuffled if not any(card in held for held in cards))
        turn_up = chosen[number - 1].turn_up or next(undealt, None)
    if rules.trump_cycle:
        return Deal(number, size, dealer, None, trump_in_cycle(rules, number), cards)
    return Deal(number, size, dealer, turn_up, SUIT_OF[turn_up] if turn_up else None, cards)


def deals(rules: Rules, seed: str, first_dealer: int) -> list[Deal]:
    return [deal(rules, seed, first_dealer, number) for number in range(1, len(rules.hand_sizes) + 1)]


def trump_in_cycle(rules: Rules, number: int) -> Suit | None:
    return rules.trump_cycle[(number - 1) % len(rules.trump_cycle)]


@lru_cache(maxsize=2048)  # every move of a hand needs the same 52 hashes
def shuffle(seed: str, number: int, pack_size: int) -> tuple[Card, ...]:
    """The pack in the order of the SHA-256 of `seed:number:card`. Raw digests sort as their hex does."""
    prefix = f"{seed}:{number}:".encode()
    digests = {card: sha256(prefix + card.encode()).digest() for card in pack(pack_size)}
    return tuple(sorted(digests, key=digests.__getitem__))


def draw_first_dealer(seed: str, players: int) -> int:
    return int(sha256(f"{seed}:dealer".encode()).hexdigest()[:8], 16) % players


def seed_hash(seed: str) -> str:
    return sha256(seed.encode()).hexdigest()


def daily_seed(day: date, secret: str) -> str:
    return _derive_seed(secret, f"daily:{day.isoformat()}")


def board_seed(match_seed: str, board: int) -> str:
    """One board's seed gives no other board away."""
    return _derive_seed(match_seed, str(board))


def _derive_seed(key: str, message: str) -> str:
    return hmac.new(key.encode(), message.encode(), sha256).hexdigest()[:32]
