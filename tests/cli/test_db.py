import httpx
import pytest

from tests.support import Server, play_whole_game, run_ohhell


@pytest.mark.slow
def test_a_backup_of_a_running_server_restores_into_an_embedded_cluster(server, tmp_path):
    game, dump = play_whole_game(server.url), tmp_path / "ohhell.dump"
    elsewhere = {"OHHELL_DATA_DIR": tmp_path / "restored"}
    for command, env in [
        (["pg_dump", "--format=custom", f"--file={dump}"], {"DATABASE_URL": server.database_url}),
        (["pg_restore", "--no-owner", "--no-privileges", "--single-transaction", dump], elsewhere),
    ]:
        result = run_ohhell("db", *command, env=env)
        assert result.returncode == 0, result.stderr
    with Server(flags=["--workers", "1", "--no-worker"], env=elsewhere) as restored:
        record = f"/v1/games/{game['id']}/record"
        assert (
            httpx.get(restored.url + record).raise_for_status().json()
            == httpx.get(server.url + record).json()
        )


def test_the_programs_failure_is_the_commands(database_url):
    result = run_ohhell("db", "psql", "-c", "SELECT 1 / 0", env={"DATABASE_URL": database_url})
    assert result.returncode == 1
    assert "division by zero" in result.stderr
