"""The table fits the screen, with long names, two to ten seats or 13 cards."""

from itertools import product

import pytest

from tests.browser.visitor import DESKTOP, LEGAL_MOVES, LONG_NAME, PHONE, SHORT_LAPTOP
from tests.support.api import BOT, PLAYER

pytestmark = pytest.mark.slow

# The names of those whose corner (a card) or middle (the rest) is off the screen or under something else.
HIDDEN = """all => all.filter((one) => {
  const { x, y, width, height, bottom } = one.getBoundingClientRect();
  const [dx, dy] = one.matches(".card") ? [width / 4, height / 4] : [width / 2, height / 2];
  return bottom > innerHeight || !one.contains(document.elementFromPoint(x + dx, y + dy));
}).map((one) => one.ariaLabel ?? one.textContent)"""

SCREENS = {
    "phone": PHONE,
    "phone on its side": {"width": 740, "height": 360},
    "tablet": {"width": 768, "height": 1024},
    "small laptop": {"width": 960, "height": 650},
    "short laptop": SHORT_LAPTOP,
    "desktop": DESKTOP,
}
TABLES = {f"{players} seats": {"players": players} for players in (2, 3, 5, 6, 7, 8, 10)}
TABLES["13 cards"] = {"players": 4, "hand_sizes": [13]}


@pytest.mark.parametrize(("screen", "table"), list(product(SCREENS, TABLES)))
def test_every_seat_card_and_bid_is_in_sight_without_scrolling(sit_down, screen, table):
    rules = TABLES[table]
    seats = [PLAYER, *[BOT | {"name": LONG_NAME}] * (rules["players"] - 1)]
    visitor, game = sit_down({"viewport": SCREENS[screen]}, rules=rules, seats=seats)
    everything = visitor.find(f".seat, .card, {LEGAL_MOVES}")
    assert everything.evaluate_all(HIDDEN) == []

    visitor.move()
    visitor.catches_up_with(game.view())
    assert len(visitor.cards(".trick")) == rules["players"] - 1
    assert everything.evaluate_all(HIDDEN) == []


@pytest.mark.parametrize("screen", ["phone", "short laptop"])
def test_the_dailys_extra_line_leaves_the_cards_in_sight(new_visitor, live, screen):
    daily = live.new_daily()
    visitor = new_visitor(daily.tokens[0], viewport=SCREENS[screen])
    visitor.open_game(daily)
    everything = visitor.find(f".game-kind, .seat, .card, {LEGAL_MOVES}")
    assert everything.evaluate_all(HIDDEN) == []
    visitor.move()
    visitor.catches_up_with(daily.view())
    assert everything.evaluate_all(HIDDEN) == []


@pytest.mark.parametrize("screen", ["phone", "short laptop"])
def test_seven_columns_of_large_scores_are_not_cut_short(sit_down, screen):
    rules = {"players": 7, "hand_sizes": [1] * 5, "scoring": {"bonus": 888}}
    visitor, game = sit_down({"viewport": SCREENS[screen]}, rules=rules)
    visitor.catches_up_with(game.play(until=lambda game: game["hand"]["number"] == 5))
    visitor.press("Scores")
    visitor.sees("+888")
    cut = "cells => cells.filter(cell => cell.scrollWidth > cell.clientWidth).map(cell => cell.textContent)"
    assert visitor.find(".scorepad td").evaluate_all(cut) == []
