"""The code in the docs, run as it stands there."""

import json
import re
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from msgspec import convert

from ohhell.client import Event
from ohhell.client.connection import Resource
from tests.client.plain import QUICK, TINY, first_legal
from tests.support import wait_until
from tests.support.apps import key_at
from tests.support.pages import ROOT, USUAL_URL, code_blocks, needs, save_files, succeed
from tests.support.proxy import BUSY, CUT_ANSWER, LOSE_REQUEST

PLAY = """
import { play } from "./loop.mjs";
const events = [], show = (game) => events.push(...game.events);
async function choose({ id, you }) {
  for (const { path, token, ...request } of given.meanwhile?.splice(0) ?? []) {
    const headers = { Authorization: `Bearer ${token}` };
    await fetch(`${given.server}/v1/games/${id}/${path}`, { ...request, headers });
  }
  return you.legal_bids.length ? { bid: you.legal_bids[0] } : { card: you.legal_cards[0] };
}
await play({ ...given, show, choose });
console.log(JSON.stringify(events));
"""


@pytest.fixture
def node(tmp_path):
    """Runs a script beside the page's modules, with `given` set, and reads what it prints."""
    save_files("clients.md", "js", tmp_path)

    def run(script, **given):
        script = f"const given = {json.dumps(given)};\n{script}"
        return json.loads(succeed("node", "--input-type=module", "-e", script, cwd=tmp_path).stdout)

    return run


@needs("curl", "jq")
def test_the_first_calls(server):
    (script,) = code_blocks("clients.md", "sh")
    said = succeed("sh", "-ec", script.replace(USUAL_URL, server.url)).stdout
    before, after = map(json.loads, said.splitlines())
    assert 1 in before["legal_bids"]
    assert after["legal_cards"]


@needs("node")
@pytest.mark.slow
def test_three_loops_on_a_bad_network_each_see_every_event_once(node, ann, proxy):
    game = ann.games.create(rules=QUICK, seats=["player", "easy", "player", "easy"])
    proxy.spoil_every(4)
    with ThreadPoolExecutor() as pool:
        tokens = [ann.token, game.tokens[2], None]  # and a spectator
        seen = list(pool.map(lambda token: node(PLAY, server=proxy.url, id=game.id, token=token), tokens))
    events = ann.games.events(game)
    assert events[-1].type == "game_over"
    assert convert(seen, list[list[Event]]) == [events] * 3
    assert proxy.has_dealt_every_fault


@needs("node")
@pytest.mark.parametrize("is_another_move", [True, False])
@pytest.mark.slow
def test_the_loop_catches_up_with_what_happened_while_the_player_thought(node, ann, server, is_another_move):
    game = ann.games.create(rules=TINY, first_dealer=3, seats=["player", "player", "easy", "easy"])
    friend_leaves = {"method": "DELETE", "path": "seats/1", "token": game.tokens[1]}
    other_device_bids = {"method": "POST", "path": "moves", "token": ann.token, "body": '{"bid": 2}'}
    meanwhile = [friend_leaves, other_device_bids] if is_another_move else [friend_leaves]
    seen = node(PLAY, server=server.url, id=game.id, token=ann.token, meanwhile=meanwhile)
    assert convert(seen, list[Event]) == ann.games.events(game)
    assert next(event["bid"] for event in seen if "bid" in event) == (2 if is_another_move else 0)


APP = """
import { call } from "./loop.mjs";
import { asUser, inbox, pushForEver } from "./app.mjs";
const { server, appKey } = given, [ann, bo] = [0, "bø 🂡"].map((id) => asUser(server, appKey, id));
const game = await ann.startGame({ seats: [{}, { kind: "open" }, { kind: "bot" }], first_dealer: 2 }, "#red");
const url = `${server}/v1/games/${game.id}`, phone = await bo.tokenForPhone();
await call("POST", `${url}/seats`, { token: phone });

const pushed = await new Promise((started) => {
  const pushes = {};
  pushes.first = new Promise((resolve) => (pushes.resolve = resolve));
  const push = (user, { type, metadata }) => user && pushes.resolve([user, type, metadata.channel]);
  pushForEver({ server, appKey, push, store: () => started(pushes) });
});
const games = inbox(server, phone), before = (await games.next()).value;
await call("POST", `${url}/moves`, { appKey, appUser: 0 }, { bid: 0 });
const after = (await games.next()).value, first = await pushed.first, { total } = await ann.leaderboard();
await bo.signOutEverywhere();
await ann.ban();
const refusals = [await call("GET", url, { token: phone }), await ann.leaderboard()].map(({ code }) => code);
console.log(JSON.stringify([first, before[0].your_turn, after[0].your_turn, total, ...refusals]));
process.exit();
"""


@needs("node")
def test_the_inbox_push_notifications_and_a_backends_users(node, server):
    pushed, *seen = node(APP, server=server.url, appKey=key_at(server, "The manual's"))
    assert pushed == ["bø 🂡", "your_turn", "#red"]
    assert seen == [False, True, 0, "invalid_token", "banned"]


TABLES = """
import { play } from "./loop.mjs";
import { tables } from "./tables.mjs";
const { server, tokens, rules } = given, [ann, ben] = tokens.map((token) => tables(server, token));
const choose = ({ you: { legal_bids: [bid], legal_cards: [card] } }) => ({ bid, card });
const playOut = ({ id }, token) => play({ server, id, token, choose, show() {} });

const met = [await ann.playWithAnyone(rules), await ben.playWithAnyone(rules)];
const [ended] = await Promise.all(met.map((game, index) => playOut(game, tokens[index])));
const replies = [];
for (const reply of [ben.decline, ben.accept]) {
  await ann.invite([ended.seats[1].player_id]);
  replies.push((await reply((await ben.invitations())[0])).status);
}
const again = await ann.tryAgainFrom(ended, 1);
const undone = await ann.undo(await playOut(await ann.practise(rules), tokens[0]));
console.log(JSON.stringify([ended.status, replies, again.seed === ended.seed, undone.status]));
"""


@needs("node")
def test_invitations_strangers_and_undo(node, server, live):
    tokens, rules = [live.new_player(), live.new_player()], {"players": 2, "hand_sizes": [1]}
    seen = node(TABLES, server=server.url, tokens=tokens, rules=rules)
    assert seen == ["finished", ["waiting", "bidding"], True, "playing"]


def test_the_practice_game(live):
    (body,) = code_blocks("clients.md", "json")
    game = live.post("/v1/games", json.loads(body))
    assert (game["you"]["cards"], game["hand"]["bids"], game["turn"]) == (["AS", "2H"], [None, 1, 0], 0)


@needs("chromium")
@pytest.mark.slow
def test_a_browser_watches_through_dropped_connections(ann, server, proxy):
    from playwright.sync_api import sync_playwright

    game = ann.games.create(rules=TINY)
    (watch,) = [code for code in code_blocks("clients.md", "js") if "EventSource" in code]
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page(bypass_csp=True)
        page.goto(f"{server.url}/healthz")
        proxy.next(CUT_ANSWER, LOSE_REQUEST, BUSY)
        page.evaluate(
            """async ([code, server, id]) => {
              const { watch } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
              window.seen = [];
              window.stream = watch(server, id, (event) => seen.push(event));
            }""",
            [watch, proxy.url, game.id],
        )
        wait_until(lambda: proxy.dealt[BUSY] and page.evaluate("seen.length"), "it to reconnect")
        ann.games.play(game, first_legal)
        wait_until(lambda: page.evaluate("stream.closed"), "the stream to end")
        assert convert(page.evaluate("seen"), list[Event]) == ann.games.events(game)


@needs("node")
def test_the_deal_matches_the_vectors_and_the_daily(node, live):
    vectors = json.loads((ROOT / "tests/data/deal-vectors.json").read_text())["deals"]
    cases = [
        (each | {"rules": each | {"hand_sizes": [each["size"]] * 20}}, each["number"]) for each in vectors
    ]
    expected = [each | {"cards": each["cards_in_dealt_order"]} for each in vectors]
    daily, deals = live.get("/v1/daily/2026-01-01"), live.get("/v1/daily/2026-01-01/deals")["deals"]
    script = """import { deal } from "./deal.mjs";
      console.log(JSON.stringify(await Promise.all(given.cases.map((each) => deal(...each)))));"""
    dealt = node(script, cases=cases + [(daily, deal["number"]) for deal in deals])
    assert dealt == [{key: each[key] for key in ("dealer", "cards", "turn_up")} for each in expected + deals]


@pytest.mark.slow
def test_the_python_clients_page(server):
    (code,) = code_blocks("python-client.md", "python")
    said = succeed(sys.executable, "-Werror", "-c", code.replace(USUAL_URL, server.url)).stdout
    assert re.fullmatch(
        r"finished \[\d+, \d+, \d+, \d+\]\nAnn (ahead|behind|too close to call) \[.*\]\n", said
    )


def test_the_python_clients_page_lists_every_call_and_no_other(ann):
    rows = re.findall(
        r"^\| `client\.(\w+)`.*?\|(.*)", (ROOT / "docs/python-client.md").read_text(), re.MULTILINE
    )
    listed = {(part, call) for part, calls in rows for call in re.findall(r"`(\w+)`", calls)}
    parts = {name: part for name, part in vars(ann).items() if isinstance(part, Resource)}
    assert listed == {(name, call) for name, part in parts.items() for call in dir(part) if call[0] != "_"}
