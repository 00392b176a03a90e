"""Oh Hell in your own process, for writing bots: no server and no database. docs/sim.md is its reference.

A bot is a function from a Game to a move, and runs unchanged here and over HTTP. Import these names from
here; `ohhell.sim.pettingzoo` is the only public module below.
"""

from ohhell.bots.masks import CARDS
from ohhell.client import BotError
from ohhell.game.errors import IllegalMove, Impossible
from ohhell.game.position import Position
from ohhell.game.rules import Rules
from ohhell.sim.bot_files import BadEntrant
from ohhell.sim.comparison import Comparison
from ohhell.sim.deals import Deals, Outcomes, draw_deals, new_deals
from ohhell.sim.entrants import OwnBot
from ohhell.sim.playing import ask, compare, match, play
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
    "ask",
    "compare",
    "decisions",
    "draw_deals",
    "game_at",
    "match",
    "new_deals",
    "play",
    "position",
    "read_export",
    "rules",
    "view",
]
