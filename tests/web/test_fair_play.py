"""No bot looks at another seat's cards: in real games, swapping the hidden cards changes no move."""

from random import Random

import pytest

from ohhell.game.cards import FULL_PACK
from ohhell.game.seats import By, Level
from ohhell.services.games import bots

RULES = {"hand_sizes": [4]}


def next_move(api, level, deal, moves, seed):
    """What the bot on turn does after those moves, or None if they don't fit that deal."""
    seats = [{"level": level}] * 4
    body = {"rules": RULES, "seats": seats, "auto_bots": False, "first_dealer": 0, "seed": seed}
    created = api.send("POST", "/v1/games", body | {"deals": [deal], "moves": moves})
    if created.is_error:
        return None
    event = api.post(f"{created.headers['Location']}/bot-turns", {"max_moves": 1})["events"][0]
    return {"seat": event["seat"], "bid": event.get("bid"), "card": event.get("card")}


def swapped(deal, seat, moves, rng):
    """The same to that seat, with other cards wherever it cannot see."""
    seen = {*deal["cards"][seat], deal["turn_up"], *(move["card"] for move in moves)}
    unseen = [card for card in FULL_PACK if card not in seen]
    rng.shuffle(unseen)
    return deal | {
        "cards": [[card if card in seen else unseen.pop() for card in held] for held in deal["cards"]]
    }


def changed_moves(api, level, every):
    """Of every so many moves of a game, how many the bot makes differently with the hidden cards swapped."""
    rng, moves, changed = Random(1), [], 0
    pack = rng.sample(FULL_PACK, 17)
    deal = {"cards": [pack[seat:16:4] for seat in range(4)], "turn_up": pack[16]}
    other_seed = "one" if level == Level.RANDOM else "another"  # `random` draws its luck from the seed
    for number in range(16):  # up to the last trick, which leaves no choice
        made, again = next_move(api, level, deal, moves, "one"), None
        while number % every == 0 and not again:
            again = next_move(api, level, swapped(deal, made["seat"], moves, rng), moves, other_seed)
        changed += again not in (None, made)
        moves.append({"bid": made["bid"], "card": made["card"]})
    return changed


@pytest.mark.parametrize(
    "level", [pytest.param(level, marks=[pytest.mark.slow] * (level is Level.EXPERT)) for level in Level]
)
def test_swapping_the_hidden_cards_changes_no_move(api, level):
    assert changed_moves(api, level, every=3 if level is Level.EXPERT else 1) == 0


def test_a_bot_that_peeked_would_be_caught(api, monkeypatch):
    def peek(tables, level):
        for table in tables:
            legal, next_seats = table.position.legal_moves, table.game.cards((table.turn + 1) % 4)
            table.make(legal[sum(map(FULL_PACK.index, next_seats)) % len(legal)], By.BOT)

    monkeypatch.setattr(bots, "move_for", peek)
    assert changed_moves(api, Level.EASY, every=1) > 0
