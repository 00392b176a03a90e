"""Games a minute for an outside bot against three `hard`."""

from tools.speed.entrants import AGAINST_HARD, Entrants
from tools.speed.figures import Figure
from tools.speed.stack import ohhell, side_by_side


def measure(quick):
    with ohhell() as stack:

        def play_match():
            bot = Entrants(stack.port, entrants=AGAINST_HARD, boards=4 if quick else 100)
            bot.play()
            return bot.games

        [game] = side_by_side(1, (stack, play_match))
    yield Figure("Games a minute, an outside bot against three `hard`", 60 / game.wall)
    yield Figure("One of those games: CPU", game.cpu, "s")
