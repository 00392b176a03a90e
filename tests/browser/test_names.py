"""Names on screen, and changing one's own."""

import pytest
from playwright.sync_api import expect

from tests.support.api import BOT, OPEN, PLAYER

pytestmark = pytest.mark.slow


def test_no_two_seats_look_alike_and_bots_are_marked(sit_down):
    cyrillic_sam = "S\N{CYRILLIC SMALL LETTER A}m"
    names = ["Sam", cyrillic_sam, "sam #2", "You", "Nora (bot)"]
    seats = [*({"name": name} for name in names), BOT | {"name": "Nora"}, BOT | {"name": "Iris"}]
    visitor, _ = sit_down(rules={"players": 7}, seats=seats)

    shown = ["You", f"{cyrillic_sam}#2", "sam #2#3", "“You”#4", "Nora (bot)#5", "Nora#6 (bot)", "Iris (bot)"]
    for where in (".seats", ".strip"):
        expect(visitor.find(f"{where} .name")).to_have_text(shown)
        expect(visitor.find(f"{where} .bot-icon")).to_have_count(2)


def test_the_form_for_friends_needs_a_name(new_visitor, live):
    visitor = new_visitor()
    visitor.open()
    visitor.press("With friends")
    visitor.press("Get a link to share")
    expect(visitor.field("Name to show your friends")).to_be_focused()

    visitor.page.keyboard.type("Ann\n")
    assert live.get(visitor.game_path)["seats"][0]["name"] == "Ann"


def test_a_name_that_was_never_saved_is_not_used_later(sit_down, live):
    visitor, game = sit_down(seats=[PLAYER | {"name": "Ann"}, OPEN, BOT, BOT])
    visitor.field("Your name").fill("Half-typ")
    game.sit(live.new_player())
    expect(visitor.find(".table")).to_be_visible()

    visitor.open("/#/")
    expect(visitor.field("Your name")).to_have_value("Ann")
    visitor.press("Deal")
    assert live.get(visitor.game_path)["seats"][0]["name"] == "Ann"


def test_a_new_name_reaches_the_other_players_at_once(sit_down, new_visitor):
    visitor, game = sit_down(seats=[PLAYER, PLAYER, BOT, BOT])
    friend = new_visitor(game.tokens[1])
    friend.open_game(game)
    visitor.press("Menu")
    visitor.field("Your name").fill("Samira")
    visitor.press("Save")
    # Sooner than the friend's long-poll would time out.
    expect(friend.find(".seats")).to_contain_text("Samira", timeout=15_000)


def test_a_name_that_shows_as_nothing_is_refused_and_not_used(new_visitor, live):
    visitor = new_visitor(live.new_player("Ann"))
    visitor.open()
    visitor.field("Your name").fill("\N{HANGUL FILLER}")
    visitor.press("Save")
    visitor.sees("Not saved.")
    visitor.press("Deal")
    assert live.get(visitor.game_path)["seats"][0]["name"] == "Ann"
