"""The table fits the screen, with long names, seven seats or 13 cards."""

from itertools import product

import pytest

from tests.browser.visitor import DESKTOP, LEGAL_MOVES, LONG_NAME, PHONE
from tests.support.api import BOT, PLAYER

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
    "desktop": DESKTOP,
}
TABLES = {f"{players} seats": {"players": players} for players in (3, 5, 6, 7)}
TABLES["13 cards"] = {"players": 4, "hand_sizes": [13]}
TIGHTEST = [("phone", "7 seats")]


@pytest.mark.parametrize(
    ("screen", "table"),
    [
        pytest.param(*case, marks=[] if case in TIGHTEST else pytest.mark.slow)
        for case in product(SCREENS, TABLES)
    ],
)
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
