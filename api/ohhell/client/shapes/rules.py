"""Rules, presets and bot levels."""

from ohhell.client.shapes.base import Shape


class Scoring(Shape):
    bonus: int
    per_bid: int
    squared: bool
    miss: str
    zero_bonus: int | None = None
    zero_per_card: int = 0
    miss_factor: int = 1
    miss_penalty: int = 0


class Rules(Shape):
    preset: str
    players: int
    hand_sizes: list[int]
    pack_size: int
    trump_cycle: list[str]
    hook: bool
    must_trump: bool
    scoring: Scoring
    hook_min_size: int = 1
    break_trumps: bool = False
    target_score: int | None = None


class Preset(Shape):
    id: str
    title: str
    aliases: list[str]
    description: str
    min_players: int
    max_players: int
    rules: Rules


class BotLevel(Shape):
    id: str
    title: str
    description: str
