"""Rules as they are asked for, a preset with house rules over it, and as a table has them, in full."""

from typing import Any

from marshmallow import ValidationError, fields, post_load

from ohhell.game.errors import Impossible
from ohhell.game.presets import OH_HELL, PRESETS
from ohhell.game.rules import MAX_HANDS, MAX_PLAYERS, MIN_PLAYERS, Miss, Rules
from ohhell.game.seats import Level
from ohhell.web.fields import Boolean, Cursor, Enum, Integer, Keyword, List, doc, page_size
from ohhell.web.game_fields import Trump
from ohhell.web.schemas import BodySchema, OpenSchema, PageSchema, ResponseSchema

DEFAULT_RULES = OH_HELL.rules()

_PRESETS_BY_NAME = {name: preset for preset in PRESETS.values() for name in (preset.id, *preset.aliases)}

_HAND_SIZES = doc("The cards each seat is dealt, hand by hand.")
_HOOK = doc("Whether the dealer is barred from making the bids add up to the tricks.")
_MUST_TRUMP = doc("Whether a seat that cannot follow suit must trump if it can.")
_SQUARED = doc("Whether the bid is squared first.")


class HouseScoringSchema(BodySchema):
    bonus = Integer(0, 1000, metadata=doc("What a made bid scores, whatever its size."))
    per_bid = Integer(0, 100, metadata=doc("What each trick of a made bid adds."))
    squared = Boolean(metadata=_SQUARED)
    miss = Enum(Miss, metadata=doc("What a missed bid scores."))


class HouseRulesSchema(BodySchema):
    preset = Keyword(
        _PRESETS_BY_NAME,
        f"one of {', '.join(PRESETS)}",
        metadata=doc(f"{', '.join(f'`{name}`' for name in PRESETS)}, or an alias. By default `oh-hell`."),
    )
    players = Integer(
        MIN_PLAYERS,
        MAX_PLAYERS,
        metadata=doc("All the seats; 4 by default. The preset's hands shrink to fit."),
    )
    hand_sizes = List(Integer(1, 52), MAX_HANDS, metadata=_HAND_SIZES)
    pack_size = Integer(4, 52, metadata=doc("A multiple of 4, taken from the aces down."))
    trump_cycle = List(
        Trump(), MAX_HANDS, metadata=doc("Trumps in rotation, with no card turned. Empty for the turn-up.")
    )
    hook = Boolean(metadata=_HOOK)
    must_trump = Boolean(metadata=_MUST_TRUMP)
    scoring = fields.Nested(HouseScoringSchema, metadata=doc("Any part of the scoring to override."))

    @post_load
    def _to_rules(self, data: dict[str, Any], **_: Any) -> Rules:
        try:
            rules: Rules = data.pop("preset", OH_HELL).rules(**data)
        except Impossible as reason:
            raise ValidationError(str(reason), reason.field) from None
        return rules


def house_rules() -> fields.Nested:
    return fields.Nested(
        HouseRulesSchema, metadata=doc("A preset, and any rule to override. By default `oh-hell`.")
    )


class ScoringSchema(ResponseSchema):
    bonus = fields.Integer(metadata=doc("A made bid scores `bonus + per_bid * bid`."))
    per_bid = fields.Integer()
    squared = fields.Boolean(metadata=_SQUARED)
    miss = Enum(Miss)


class RulesSchema(ResponseSchema):
    preset = fields.String(metadata=doc("The preset that these rules began from."))
    players = fields.Integer(metadata=doc("All the seats."))
    hand_sizes = fields.List(fields.Integer(), metadata=_HAND_SIZES)
    pack_size = fields.Integer()
    trump_cycle = fields.List(Trump(), metadata=doc("Trumps in rotation. Empty where a card is turned up."))
    hook = fields.Boolean(metadata=_HOOK)
    must_trump = fields.Boolean(metadata=_MUST_TRUMP)
    scoring = fields.Nested(ScoringSchema)


class MenuQuerySchema(OpenSchema):
    limit = page_size(default=50, most=200)
    cursor = Cursor(1000)


class PresetSchema(ResponseSchema):
    id = fields.String(metadata=doc("Send it as `rules.preset`."))
    title = fields.String()
    aliases = fields.List(fields.String(), metadata=doc("The game's other names."))
    description = fields.String()
    min_players = fields.Integer()
    max_players = fields.Integer()
    rules = fields.Nested(RulesSchema, attribute="default_rules", metadata=doc("For four players."))


class PresetPageSchema(PageSchema):
    items = fields.List(fields.Nested(PresetSchema))


class BotLevelSchema(ResponseSchema):
    id = Enum(Level)
    title = fields.String()
    description = fields.String()


class BotLevelPageSchema(PageSchema):
    items = fields.List(fields.Nested(BotLevelSchema))
