"""The Daily: the same cards and the same opponents for everyone, one game a player a day."""

from datetime import date
from typing import NamedTuple

from ohhell.bots import medium
from ohhell.game.deal import Deal, daily_seed, deals, draw_first_dealer
from ohhell.game.presets import OH_HELL
from ohhell.game.seats import Level
from ohhell.services import ranking, saving, visits
from ohhell.services.bot_play import play_bots, quick_bot
from ohhell.services.errors import Refused
from ohhell.services.house import House
from ohhell.services.identity import identify
from ohhell.services.lineup import line_up, one_against_bots
from ohhell.services.new_table import set_table
from ohhell.services.visits import Visit
from ohhell.store import dailies

RULES = OH_HELL.rules()
LEVEL = Level.MEDIUM
BOT_VERSION = medium.VERSION


class Daily(NamedTuple):
    day: date
    seed: str

    @property
    def first_dealer(self) -> int:
        return draw_first_dealer(self.seed, RULES.players)

    @property
    def deals(self) -> list[Deal]:
        return deals(RULES, self.seed, self.first_dealer)


def open_day(house: House, day: date | None) -> date:
    """`day`, or today for None, provided that it has begun."""
    today = house.now().date()
    if day is not None and day > today:
        detail = f"The Daily of {day} opens at midnight UTC; today is {today}."
        raise Refused("daily_not_open", detail, opens_at=ranking.opens_at(day))
    return day or today


def daily_of(house: House, day: date | None) -> Daily:
    day = open_day(house, day)
    return Daily(day, dailies.seed(house.db, day, daily_seed(day, house.settings.daily_secret)))


def start(
    house: House, day: date | None, token: str | None, name: str | None
) -> tuple[Visit, list[str | None], bool]:
    """The caller's game of that day, the tokens that this made, and whether the game is new."""
    player = identify(house, token)
    daily = daily_of(house, day)
    lineup = line_up(house, one_against_bots(RULES.players, name), player, LEVEL)
    player_id = lineup.first_player_id
    assert player_id is not None
    while not (game_id := dailies.game_of(house.db, player_id, daily.day)):
        table = set_table(
            RULES, lineup.sitters, daily.seed, house.now(), seed_is_public=True, daily=daily.day
        )
        play_bots([table], quick_bot)
        with house.db.transaction() as sql:
            lineup.store_newcomers(sql)
            if dailies.enter(sql, player_id, daily.day, table.row.id):
                saving.insert(sql, table, house.now())
                return Visit(table, player_id, seen=0), lineup.tokens, True
    return visits.look(house, game_id, token), lineup.tokens, False
