from contextlib import closing

import pytest

from ohhell.store.wakeups import Wakeups


@pytest.mark.parametrize("can_listen", [True, False], ids=["no notification", "no listener"])
def test_polling_finds_a_move(api, postgres, can_listen):
    url = api.ctx.settings.database_url if can_listen else postgres.cluster.url("nowhere")
    moved, idle = api.new_game(), api.new_game()
    with (
        closing(Wakeups(url, api.ctx.db)) as wakeups,
        wakeups.watch(moved.id, moved.created["version"]) as on_moved,
        wakeups.watch(idle.id, idle.created["version"]) as on_idle,
        wakeups.watch("a key that is no game") as on_other,
    ):
        api.ctx.db.run("UPDATE games SET version = version + 1 WHERE id = %s", [moved.id])
        assert on_moved.wait(30)
        assert not on_idle.is_set()
        assert not on_other.is_set()
