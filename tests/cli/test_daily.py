import json
import os
import subprocess

import pytest

from tests.support import OHHELL


def test_it_prints_every_seats_cards_in_every_hand(ohhell, live):
    deals = live.get("/v1/daily/2026-01-01/deals")["deals"]
    lines = ohhell("daily", "2026-1-1").out.splitlines()
    assert lines[0].startswith("The Daily of 2026-01-01, seed 5a75b08ebfe79ec3a0ad1e76b19a649c")
    assert lines[2].startswith(f"Hand 1: seat {deals[0]['dealer']} deals 10")
    assert lines[2].endswith(f"({deals[0]['turn_up']})")
    held = [set(line.split()[2:]) for line in lines if line.startswith("  Seat")]
    assert held == [set(cards) for deal in deals for cards in deal["cards"]]


def test_json_is_the_apis_and_today_is_the_default(ohhell, live):
    first_day = live.get("/v1/daily")["date"]
    printed = json.loads(ohhell("daily", "--json").out)
    assert printed["date"] >= first_day
    assert printed == live.get(f"/v1/daily/{printed['date']}/deals")


def test_results_of_a_day_that_nobody_played(ohhell, live):
    results = live.get("/v1/daily/2026-01-01/results")
    lines = ohhell("daily", "2026-01-01", "--results").out.splitlines()
    assert lines[0] == f"The Daily of 2026-01-01 (No. 1): par {results['par']}, nobody ranked."
    assert [line.split()[2:] for line in lines[3:]] == [
        ["-", "-", str(hand["par_bid"]), str(hand["par_points"])] for hand in results["hands"]
    ]


@pytest.mark.slow
def test_results_say_where_a_score_would_stand(ohhell, live):
    day = live.new_daily().play()["daily"]["date"]
    text = ohhell("daily", day, "--score", "999").out
    assert "A score of 999 has rank 1, ahead of 100% of the players." in text
    assert "#" * 40 in text
    assert json.loads(ohhell("daily", day, "--results", "--json").out) == live.get(f"/v1/daily/{day}/results")


@pytest.mark.parametrize(
    ("date", "complaint"),
    [
        ("2999-01-01", "opens at midnight"),
        ("03/04/2026", "YYYY-MM-DD"),
        ("..", "YYYY-MM-DD"),
        ("soon", "YYYY-MM-DD"),
    ],
)
def test_a_bad_date_is_explained(ohhell, date, complaint):
    said = ohhell("daily", date)
    assert (said.status, said.out) == (1, "")
    assert complaint in said.err


def test_a_reader_that_has_gone_is_no_error_to_report(server):
    reader, writer = os.pipe()
    os.close(reader)
    result = subprocess.run([*OHHELL, "daily", "--url", server.url], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (result.returncode, result.stderr) == (141, b"")
