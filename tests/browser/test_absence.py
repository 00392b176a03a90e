"""A table goes on when a friend is away, and a bot's play is not credited to them."""

import pytest
from playwright.sync_api import expect

from ohhell.services.games import uptime
from tests.browser.visitor import PHONE
from tests.support.api import BOT, OPEN, PLAYER

pytestmark = pytest.mark.slow

ANN_AND_BO = [PLAYER | {"name": "Ann"}, PLAYER | {"name": "Bo"}, BOT, BOT]
ONE_CARD = {"hand_sizes": [1]}


def test_the_others_go_on_without_an_absent_friend_who_then_takes_the_seat_back(
    new_visitor, server_with_clock, api
):
    server_with_clock.set_time("2026-03-01 20:00")
    game = api.new_game(seats=ANN_AND_BO, first_dealer=0)
    ann = new_visitor(game.tokens[0], url=server_with_clock.url, viewport=PHONE)
    ann.open_game(game)
    ann.sees("Waiting for Bo to bid")
    expect(ann.control("Go on without them")).to_be_hidden()

    server_with_clock.set_time("2026-03-01 20:02")
    ann.page.evaluate("dispatchEvent(new Event('online'))")  # so that the page learns the new time
    ann.press("Go on without them")
    ann.sees("A bot is playing for Bo")
    ann.move()

    bo = new_visitor(game.tokens[1], url=server_with_clock.url)
    bo.open_game(game)
    bo.sees("A bot made all your moves")
    bo.press("Take my seat back")
    expect(ann.find(".seats")).not_to_contain_text("autoplay")


def test_after_an_outage_going_on_without_a_friend_is_offered_only_when_it_is_allowed(
    new_visitor, server_with_clock, api
):
    server_with_clock.set_time("2026-03-01 20:00")
    game = api.new_game(seats=ANN_AND_BO, first_dealer=0)
    for time in ("20:00", "20:05"):
        server_with_clock.set_time(f"2026-03-01 {time}")
        uptime.beat(api.ctx)
    ann = new_visitor(game.tokens[0], url=server_with_clock.url)
    ann.open_game(game)
    ann.sees("Waiting for Bo to bid")
    expect(ann.control("Go on without them")).to_be_hidden()

    server_with_clock.set_time("2026-03-01 20:07")
    ann.page.reload()
    expect(ann.control("Go on without them")).to_be_visible()
    uptime.beat(api.ctx)  # a second outage, of which the page knows nothing
    ann.press("Go on without them")
    ann.sees("It is too soon to go on without Bo.")
    expect(ann.control("Go on without them")).to_be_hidden()


def test_only_the_host_frees_a_seat_or_calls_the_table_off(sit_down, new_visitor):
    host, game = sit_down(seats=[*ANN_AND_BO[:3], OPEN])
    bo = new_visitor(game.tokens[1])
    bo.open_game(game)
    expect(bo.control("Free seat").or_(bo.control("Call the game off"))).to_have_count(0)

    host.press("Free seat")
    bo.sees("You no longer have a seat")
    host.sees("2 seats to fill")
    host.press("Free seat")
    host.sees("3 seats to fill")

    host.press("Call the game off")
    host.find("dialog .primary").click()
    bo.sees("No cards were dealt")


def test_a_game_called_off_in_play_shows_the_scores_so_far(sit_down):
    visitor, game = sit_down()
    visitor.catches_up_with(view := game.play(until=lambda game: game["hand"]["number"] == 3))
    visitor.press("Menu")
    visitor.press("Call the game off")
    visitor.find("dialog .primary").click()

    visitor.sees("It stopped in hand 3, with no winner")
    assert sorted(int(row[-1]) for row in visitor.rows(".ranking")[1:]) == sorted(view["scores"])


@pytest.fixture
def rematch_asked(sit_down, new_visitor):
    """Ann is in the rematch's lobby, and Bo is still at the first game's result."""
    ann, game = sit_down(seats=ANN_AND_BO, rules=ONE_CARD)
    game.play()
    bo = new_visitor(game.tokens[1])
    bo.open_game(game)
    ann.press("Rematch")
    ann.sees("Held for Bo")
    bo.sees("A rematch is on")
    return ann, bo


def test_a_rematch_holds_a_seat_for_its_player_and_offers_a_stranger_none(rematch_asked, new_visitor):
    ann, bo = rematch_asked
    stranger = new_visitor()
    stranger.page.goto(ann.page.url)
    stranger.sees("This table is reserved")
    expect(stranger.control("Take a seat")).to_be_hidden()

    bo.page.goto(ann.page.url)
    bo.press("Take my seat")
    expect(bo.find(".held .card")).to_have_count(1)
    stranger.sees("You are watching")


def test_a_friend_who_was_replaced_in_the_rematch_can_watch_it(rematch_asked):
    ann, bo = rematch_asked
    ann.press("Add a bot")
    bo.press("Watch the rematch")
    bo.sees("You are watching")
    assert bo.game_path == ann.game_path


def test_a_rematch_that_is_called_off_can_be_asked_for_again(rematch_asked):
    ann, bo = rematch_asked
    ann.press("Call the game off")
    ann.find("dialog .primary").click()
    bo.sees("The rematch was called off")
    bo.press("Rematch")
    bo.sees("Held for Ann")


def test_a_game_left_to_a_bot_is_not_credited_to_the_player(new_visitor, live):
    token = live.new_player()
    for seed in range(20):
        game = live.new_game(token, seed=str(seed), level="random")
        game.send(0, "DELETE", "seats/0")
        if game.view()["winners"] == [0]:
            break
    visitor = new_visitor(token)
    visitor.open_game(game)

    expect(visitor.find("h1")).to_have_text("A bot playing for you wins")
    visitor.sees("A bot made all your moves")
    assert visitor.rows(".ranking")[1][2] == "0"
    visitor.press("Share")
    shared = visitor.field("Your result").last.input_value().splitlines()
    assert shared[2:4] == ["Not counting 5 hands in which a bot moved for me", "🤖" * 5]
    visitor.press("Close")
    visitor.press("Score pad")
    expect(visitor.find(".whole tbody .bot-icon")).to_have_count(5)
    visitor.press("Close")
    visitor.press("Review my game")
    visitor.sees("There is nothing of yours to review")
    visitor.open(f"/#/games/{game.id}/replay")
    visitor.sees("deals")
    visitor.page.keyboard.press("End")
    visitor.sees("The game is over. A bot playing for Guest")


def test_everyone_sees_a_move_that_the_clock_makes_even_if_they_come_later(
    new_visitor, server_with_clock, api
):
    server_with_clock.set_time("2026-03-01 20:00")
    game = api.new_game(seats=ANN_AND_BO, first_dealer=3, turn_seconds=60)
    ann, bo = (new_visitor(token, url=server_with_clock.url) for token in game.tokens[:2])
    ann.open_game(game)
    bo.open_game(game)

    server_with_clock.set_time("2026-03-01 20:01:01")
    api.work()

    bid = game.view()["hand"]["bids"][0]
    expect(ann.find("#notice")).to_have_text(f"Time ran out: a bot bid {bid} for you.")
    expect(bo.find("#notice")).to_have_text(f"Time ran out: a bot bid {bid} for Ann.")
    expect(bo.find(".seat").first).to_contain_text("timed out")
    expect(ann.find("#commentary")).not_to_contain_text("You bid")

    ann.page.reload()
    ann.sees(f"A bot made your first move. Time ran out: a bot bid {bid} for you.")
    expect(ann.find(".seat").first).to_contain_text("timed out")

    game.play(until=lambda game: game["hand"]["tricks"] and game["turn"] == 1)
    bo.page.reload()
    expect(bo.find(".seat").first).to_contain_text("bot\N{RIGHT SINGLE QUOTATION MARK}s bid")
