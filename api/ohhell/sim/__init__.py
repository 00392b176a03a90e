"""Oh Hell in your own process, for writing bots: no server and no database. docs/sim.md is its reference.

A bot is a function from a Game to a move, and runs unchanged here and over HTTP. Import these names from
here; `ohhell.sim.gymnasium` and `ohhell.sim.pettingzoo` are the only public modules below.
"""

from ohhell.bots.masks import CARDS
from ohhell.client import BotError
from ohhell.game.errors import IllegalMove, Impossible
from ohhell.game.position import Position
from ohhell.game.rules import Rules
from ohhell.sim.bot_files import BadEntrant
from ohhell.sim.comparison import Comparison
from ohhell.sim.deals import Deals, Outcomes, draw_deals, new_deals
from ohhell.sim.descriptions import describe
from ohhell.sim.entrants import OwnBot
from ohhell.sim.observations import action_of, mask, move_of, observe
from ohhell.sim.playing import advice, ask, compare, match, play
from ohhell.sim.positions import game_at, position, rules, view
from ohhell.sim.records import BadExport, decisions, read_export

__all__ = [
    "CARDS",
    "BadEntrant",
    "BadExport",
    "BotError",
    "Comparison",
    "Deals",
    "IllegalMove",
    "Impossible",
    "Outcomes",
    "OwnBot",
    "Position",
    "Rules",
    "action_of",
    "advice",
    "ask",
    "compare",
    "decisions",
    "describe",
    "draw_deals",
    "game_at",
    "mask",
    "match",
    "move_of",
    "new_deals",
    "observe",
    "play",
    "position",
    "read_export",
    "rules",
    "view",
]
