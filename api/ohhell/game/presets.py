"""The named ways to play. Each states only what differs from plain `Rules`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from ohhell.game.errors import Impossible
from ohhell.game.rules import MAX_PLAYERS, MIN_PLAYERS, Miss, Rules, Scoring

DEFAULT_PLAYERS = 4


def _down(top: int) -> list[int]:
    return list(range(top, 0, -1))


def _down_and_up(top: int, players: int) -> list[int]:
    return [*_down(top), *range(2, top + 1)]


def _up_and_down(top: int, players: int) -> list[int]:
    return [*range(1, top), *_down(top)]


def _round_the_table_at_each_end(top: int, players: int) -> list[int]:
    between = list(range(2, top))
    return [*[1] * players, *between, *[top] * players, *reversed(between), *[1] * players]


@dataclass(frozen=True)
class Preset:
    id: str
    title: str
    description: str
    top: int  # the largest hand, where the pack allows it
    sizes: Callable[[int, int], list[int]]  # from the largest hand and the number of players
    aliases: tuple[str, ...] = ()
    deals_whole_pack: bool = False  # else a card is always kept back to turn up
    cards_a_player: int | None = None  # in the pack; None for all 52
    min_players: int = MIN_PLAYERS
    max_players: int = MAX_PLAYERS
    scoring: Scoring = field(default_factory=Scoring)
    differences: Mapping[str, Any] = field(default_factory=dict)

    def rules(
        self,
        players: int = DEFAULT_PLAYERS,
        *,
        pack_size: int | None = None,
        scoring: Mapping[str, Any] | None = None,
        **house_rules: Any,
    ) -> Rules:
        """This preset for a table, with its hands shrunk to fit the pack and any rule overridden."""
        if not self.min_players <= players <= self.max_players:
            raise Impossible(
                "players",
                f"{self.title} is for {self.min_players} to {self.max_players} players, not {players}.",
            )
        if pack_size is None:
            pack_size = self.cards_a_player * players if self.cards_a_player else 52
        dealt = pack_size if self.deals_whole_pack else pack_size - 1
        top = max(1, min(self.top, dealt // players))
        chosen = {"hand_sizes": self.sizes(top, players), **self.differences, **house_rules}
        return Rules(
            preset=self.id,
            players=players,
            pack_size=pack_size,
            hand_sizes=tuple(chosen.pop("hand_sizes")),
            trump_cycle=tuple(chosen.pop("trump_cycle", ())),
            scoring=replace(self.scoring, **(scoring or {})),
            **chosen,
        )


OH_HELL = Preset(
    id="oh-hell",
    title="Oh Hell",
    description="The hands shrink to one card and grow back. An exact bid scores 10 plus the bid.",
    aliases=("Up and Down the River", "Blackout", "Contract Whist", "Nomination Whist", "Blob"),
    top=10,
    sizes=_down_and_up,
)
JUDGEMENT = Preset(
    id="judgement",
    title="Judgement",
    description="The hands grow from one card and shrink back. One that uses the whole pack has no trumps.",
    aliases=("Judgment",),
    top=13,
    sizes=_up_and_down,
    deals_whole_pack=True,
)
ROMANIAN_WHIST = Preset(
    id="romanian-whist",
    title="Romanian Whist",
    description="A short pack, and a duty to trump. An exact bid scores 5 plus the bid; a miss loses points.",
    aliases=("Whist Românesc",),
    top=8,
    sizes=_round_the_table_at_each_end,
    deals_whole_pack=True,
    cards_a_player=8,
    min_players=3,
    max_players=6,
    scoring=Scoring(bonus=5, miss=Miss.DIFFERENCE),
    differences={"must_trump": True},
)
KACHUFUL = replace(
    OH_HELL,
    id="kachuful",
    title="Kachuful",
    description="Oh Hell with no turn-up: trumps go round spades, diamonds, clubs, hearts.",
    aliases=("Kachufool",),
    differences={"trump_cycle": ("S", "D", "C", "H")},
)
QUICK = Preset(
    id="quick",
    title="Quick",
    description="Five cards down to one: a first try, or a test for a client.",
    top=5,
    sizes=lambda top, players: _down(top),
)

PRESETS = {preset.id: preset for preset in (OH_HELL, JUDGEMENT, ROMANIAN_WHIST, KACHUFUL, QUICK)}
PRESETS_BY_NAME = {name: preset for preset in PRESETS.values() for name in (preset.id, *preset.aliases)}
