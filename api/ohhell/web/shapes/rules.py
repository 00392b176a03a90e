"""A table's rules, in full."""

from functools import lru_cache

import orjson

from ohhell.game import rules as engine
from ohhell.web.shapes.base import Shape, choice, flag, many, one, text, whole
from ohhell.web.vocabulary import Trumps


class Scoring(Shape):
    bonus = whole("A made bid scores `bonus + per_bid * bid`.")
    per_bid = whole()
    squared = flag("Whether the bid is squared first.")
    miss = choice(engine.Miss)


class Rules(Shape):
    preset = text("The preset that these rules began from.")
    players = whole("All the seats.")
    hand_sizes = many(whole(), "The cards each seat is dealt, hand by hand.")
    pack_size = whole()
    trump_cycle = many(choice(Trumps), "Trumps in rotation. Empty where a card is turned up.")
    hook = flag("Whether the dealer is barred from making the bids add up to the tricks.")
    must_trump = flag("Whether a seat that cannot follow suit must trump if it can.")
    scoring = one(Scoring)


@lru_cache(maxsize=256)
def show_rules(rules: engine.Rules) -> orjson.Fragment:
    shown = {
        "preset": rules.preset,
        "players": rules.players,
        "hand_sizes": rules.hand_sizes,
        "pack_size": rules.pack_size,
        "trump_cycle": [suit or Trumps.NONE for suit in rules.trump_cycle],
        "hook": rules.hook,
        "must_trump": rules.must_trump,
        "scoring": rules.scoring,
    }
    return orjson.Fragment(orjson.dumps(shown))
