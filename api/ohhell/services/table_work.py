"""The worker's share of a game: a clock that ran out, and bots that didn't reply within a request."""

from collections.abc import Callable

from ohhell.services import history, saving, visits
from ohhell.services.bot_play import STAND_IN, automatic_bot, move_for, play_bots, quick_bot
from ohhell.services.house import House
from ohhell.services.schedule import Lane
from ohhell.services.table import Table
from ohhell.store.log import SeatChanged

TIMEOUTS_TO_AUTOPLAY = 2
SLICE_SECONDS = 0.5  # then a game of bots alone goes to the back of the queue


def work_on_game(house: House, game_id: str, lane: Lane, make_way: Callable[[], None]) -> None:
    """A write that loses a race needs no second try: the winner has set the game's next due time."""
    table = visits.look(house, game_id, None).table
    deadline = table.row.deadline
    if deadline and deadline <= house.now():
        _time_out(table)
    elif lane is Lane.EXPERT:  # one move a write, so that the table sees each as it is made
        play_bots([table], automatic_bot, max_batches=1)
    chooser = automatic_bot if lane is Lane.BACKGROUND else quick_bot
    play_bots([table], chooser, seconds=SLICE_SECONDS, make_way=make_way)
    saving.save(house, table)


def _time_out(table: Table) -> None:
    seat = table.game.hand.turn
    move_for([table], STAND_IN)
    if not table.has_ended and history.timeouts_in_a_row(table, seat) >= TIMEOUTS_TO_AUTOPLAY:
        table.apply(SeatChanged(seat, table.seats[seat]._replace(autoplay=True)))
