"""The Daily, its leaderboard, and the result to share."""

import pytest
from playwright.sync_api import expect


@pytest.mark.slow
def test_a_daily_played_by_clicking_is_ranked(new_visitor, live):
    visitor = new_visitor()
    visitor.open()
    visitor.field("Your name").fill("Dawn")
    visitor.press("Play the Daily")

    assert visitor.play_to_the_end() == 19 + 109

    mine = live.get("/v1/daily/today/leaderboard", visitor.token)["me"]
    assert (mine["name"], mine["score"]) == ("Dawn", live.get(visitor.game_path)["scores"][0])
    visitor.sees(f"You rank {mine['rank']} of")


def test_a_daily_is_resumed_ranked_and_shared(new_visitor, live):
    token = live.new_player("Dusk")
    daily = live.new_daily(token)
    daily.play(until=lambda game: game["hand"]["number"] == 19 and len(game["you"]["cards"]) == 2)
    visitor = new_visitor(token, permissions=["clipboard-read", "clipboard-write"])
    visitor.open()
    visitor.press("Play the Daily")
    visitor.sees("No hints")

    assert visitor.play_to_the_end() == 2

    board = live.get("/v1/daily/today/leaderboard", token)
    rank, score, made = (board["me"][name] for name in ("rank", "score", "exact_bids"))
    visitor.press("Share")
    visitor.press("Copy")
    visitor.sees("Copied")
    shared = visitor.page.evaluate("navigator.clipboard.readText()")
    assert shared.splitlines()[:3] == [
        f"Oh Hell Daily {board['date']}",
        f"{score} points, {made} of 19 bids made",
        f"Rank {rank} of {board['total']}",
    ]
    assert (shared.count("🟩"), shared.count("⬛")) == (made, 19 - made)

    visitor.page.goto(shared.splitlines()[-1])
    visitor.sees(f"You scored {score}, and rank {rank} of {board['total']}")
    expect(visitor.find(".ranking .mine > *")).to_have_text([str(rank), "Dusk (you)", str(made), str(score)])


@pytest.mark.slow
def test_an_earlier_day_is_played_unranked_and_with_hints(new_visitor, live):
    visitor = new_visitor()
    visitor.open("/#/daily/2025-03-01")
    visitor.press("\N{SINGLE LEFT-POINTING ANGLE QUOTATION MARK} Day before")
    visitor.sees("28 February 2025")
    visitor.press("Play this day")

    expect(visitor.control("Hint")).to_be_enabled()
    daily = live.get(visitor.game_path)["daily"]
    assert (daily["date"], daily["ranked"]) == ("2025-02-28", False)
