"""A second click does not do a second thing."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import LEGAL_MOVES
from tests.support.api import OPEN, PLAYER, Table

pytestmark = pytest.mark.slow


def writes_of(visitor):
    """A list that gains the method of each request that changes something."""
    writes = []
    visitor.page.on("request", lambda request: request.method != "GET" and writes.append(request.method))
    return writes


@pytest.mark.parametrize("count", [2, 1], ids=["double click", "slow second click"])
def test_a_bot_that_is_added_stays(sit_down, count):
    visitor, game = sit_down(seats=[PLAYER, OPEN, OPEN, OPEN])
    writes = writes_of(visitor)

    visitor.click_twice(visitor.control("Add a bot").first, lambda: visitor.sees("2 seats to fill"), count)

    visitor.page.reload()
    assert writes == ["PATCH"]
    assert game.view()["seats"][1]["kind"] == "bot"


def test_a_double_click_plays_one_card(sit_down):
    # Seat 0 holds only trumps, so it leads again, and its next card takes the place of the first.
    cards = [["AS", "KS", "QS"], ["2H", "3H", "4H"], ["2C", "3C", "4C"], ["2D", "3D", "4D"]]
    deals = [{"cards": cards, "turn_up": "2S"}]
    visitor, game = sit_down(rules={"hand_sizes": [3]}, deals=deals, first_dealer=3)
    visitor.move()
    visitor.catches_up_with(game.view())
    writes = writes_of(visitor)

    visitor.click_twice(
        visitor.find(LEGAL_MOVES).nth(1), lambda: expect(visitor.find(LEGAL_MOVES)).to_have_count(2)
    )

    visitor.page.reload()
    assert writes == ["POST"]


def test_a_step_of_a_replay_can_be_pressed_quickly(new_visitor, live):
    game = live.new_game()
    game.play()
    visitor = new_visitor()
    visitor.open(f"/#/games/{game.id}/replay")
    visitor.control("Step forward").dblclick()
    expect(visitor.field("Step").last).to_have_value("2")


def test_play_again_after_practice_deals_practice_every_time(sit_down, live):
    visitor, game = sit_down(rules={"hand_sizes": [1]}, practice=True)
    game.play()
    for _ in range(2):
        visitor.press("Play again")
        visitor.sees("Practice: counts in no record")
        Table(live, live.get(visitor.game_path, game.tokens[0]), game.tokens[0]).play()
        visitor.page.go_back()
        visitor.page.wait_for_url(f"**/{game.id}")
        visitor.page.reload()
    assert live.get("/v1/players/me", game.tokens[0])["games"] == 0
