"""What clients hold from after a backup was taken, once it has been restored."""

import pytest

from tests.support import run_ohhell
from tests.support.api import PLAYER, Table, in_process, refusal

pytestmark = pytest.mark.slow

MINE = "/v1/players/me/notices"


def test_cursors_and_versions_from_before_a_restore_miss_nothing_in_silence(api, new_database, tmp_path):
    def db(url, *command):
        done = run_ohhell("db", *command, env={"DATABASE_URL": url})
        assert done.returncode == 0, done.stderr

    table = api.new_game(seats=[PLAYER] * 4, first_dealer=3)
    token, dump = table.tokens[1], str(tmp_path / "ohhell.dump")
    start = api.get(MINE, token)["next"]
    db(api.ctx.settings.database_url, "pg_dump", "--format=custom", f"--file={dump}")
    lost = table.play(until=lambda game: game["version"] > 30)
    cursor = api.get(MINE, token, cursor=start)["next"]

    url = new_database(migrated=False)
    db(url, "pg_restore", "--no-owner", "--no-privileges", "--single-transaction", dump)
    with in_process(url) as restored:
        table = Table(restored, table.created)
        assert table.view(since=lost["version"], wait=25)["version"] == 1
        stream = {"Accept": "text/event-stream", "Last-Event-ID": f"{lost['version']}.0"}
        assert refusal(restored.send("GET", f"{table.path}/events", headers=stream)) == (409, "stale_version")
        table.move(0, bid=0)
        assert [each["version"] for each in restored.get(MINE, token, cursor=cursor)["items"]] == [2]
        table.play()  # far more notices than were lost
        everything = restored.get(MINE, token, cursor=start)["items"]
        assert restored.get(MINE, token, cursor=cursor)["items"] == everything
        assert everything[-1]["type"] == "game_over"
