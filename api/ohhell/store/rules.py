"""Rules as stored: in full, so that changing a preset never changes a game."""

from functools import lru_cache

import orjson

from ohhell.game.rules import Miss, Rules, Scoring


def dump_rules(rules: Rules) -> str:
    return orjson.dumps(rules).decode()


@lru_cache(maxsize=256)
def load_rules(text: str) -> Rules:
    stored = orjson.loads(text)
    scoring = Scoring(**stored["scoring"] | {"miss": Miss(stored["scoring"]["miss"])})
    lists = {name: tuple(stored[name]) for name in ("hand_sizes", "trump_cycle")}
    return Rules(**stored | lists | {"scoring": scoring})
