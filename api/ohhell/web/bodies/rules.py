"""A preset, with house rules over it."""

from typing import Any

from marshmallow import ValidationError, post_load

from ohhell.game.cards import Suit
from ohhell.game.errors import Impossible
from ohhell.game.presets import OH_HELL, PRESETS
from ohhell.game.rules import MAX_HANDS, MAX_PLAYERS, MIN_PLAYERS, Miss, Rules
from ohhell.web.bodies.base import Body
from ohhell.web.bodies.fields import Choice, Many, Part, Switch, Whole, Word
from ohhell.web.bodies.game_fields import trumps
from ohhell.web.vocabulary import Trumps

DEFAULT_RULES = OH_HELL.rules()

_PRESETS_BY_NAME = {name: preset for preset in PRESETS.values() for name in (preset.id, *preset.aliases)}


class HouseScoring(Body):
    bonus = Whole("What a made bid scores, whatever its size.", 0, 1000)
    per_bid = Whole("What each trick of a made bid adds.", 0, 100)
    squared = Switch("Whether the bid is squared first.")
    miss = Choice("What a missed bid scores.", Miss)


class HouseRules(Body):
    preset = Word(
        f"{', '.join(f'`{name}`' for name in PRESETS)}, or an alias. By default `oh-hell`.",
        {"type": "string"},
        _PRESETS_BY_NAME,
        f"one of {', '.join(PRESETS)}",
    )
    players = Whole(
        "All the seats; 4 by default. The preset's hands shrink to fit.", MIN_PLAYERS, MAX_PLAYERS
    )
    hand_sizes = Many("The cards each seat is dealt, hand by hand.", Whole("", 1, 52), MAX_HANDS)
    pack_size = Whole("A multiple of 4, taken from the aces down.", 4, 52)
    trump_cycle = Many("Trumps in rotation, with no card turned. Empty for the turn-up.", trumps(), MAX_HANDS)
    hook = Switch("Whether the dealer is barred from making the bids add up to the tricks.")
    must_trump = Switch("Whether a seat that cannot follow suit must trump if it can.")
    scoring = Part("Any part of the scoring to override.", HouseScoring)

    @post_load
    def _to_rules(self, data: dict[str, Any], **_: Any) -> Rules:
        if "trump_cycle" in data:
            data["trump_cycle"] = [suit_of(each) for each in data["trump_cycle"]]
        try:
            rules: Rules = data.pop("preset", OH_HELL).rules(**data)
        except Impossible as reason:
            raise ValidationError(str(reason), reason.field) from None
        return rules


def house_rules() -> Part:
    return Part("A preset, and any rule to override. By default `oh-hell`.", HouseRules)


def suit_of(trumps: Trumps | None) -> Suit | None:
    return None if trumps is None or trumps is Trumps.NONE else trumps.value
