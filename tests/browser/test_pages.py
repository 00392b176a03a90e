"""The pages' policy, the interactive docs, and other people's pages."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import Error, expect

from tests.browser.visitor import PHONE
from tests.support.pages import ROOT


@pytest.mark.slow
def test_the_docs_work_under_their_policy_with_no_other_host(new_visitor, live):
    visitor = new_visitor()
    visitor.open("/docs")
    paths = visitor.page.request.get(f"{visitor.url}/openapi.json").json()["paths"]
    operations = [one for path in paths.values() for one in path.values() if "operationId" in one]
    expect(visitor.find(".opblock")).to_have_count(len(operations))

    visitor.find(".opblock-post [data-path='/v1/games']").click()
    with visitor.page.expect_response("**/v1/games") as created:
        visitor.press("Execute")
    expect(visitor.find(".live-responses-table")).to_contain_text(created.value.json()["id"])


@pytest.mark.slow
def test_the_docs_fit_a_phone_and_show_a_card_as_well_as_a_bid(new_visitor):
    visitor = new_visitor(viewport=PHONE)
    visitor.open("/docs")
    visitor.find(".opblock-post [data-path$='/moves']").click()
    visitor.find(".opblock-section-request-body .examples-select select").select_option("A card")
    expect(visitor.find("textarea")).to_contain_text('"card"')
    visitor.find(".opblock-post [data-path='/v1/games']").click()
    visitor.press("Execute")
    expect(visitor.find(".live-responses-table")).to_be_visible()
    assert visitor.page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


@pytest.mark.slow
def test_the_table_may_neither_parse_markup_nor_run_inline_script(new_visitor):
    visitor = new_visitor()
    visitor.open()
    with pytest.raises(Error, match="TrustedHTML"):
        visitor.page.evaluate("document.body.innerHTML = '<b>markup</b>'")
    with pytest.raises(Error, match=r"TrustedScript|Content Security Policy"):
        visitor.page.add_script_tag(content="document.title = 'ran'")
    assert visitor.faults  # which shows that a breach in any other test would be noticed
    visitor.faults = []


@pytest.fixture
def other_origin():
    """The repository's files, served from another port."""
    files = partial(SimpleHTTPRequestHandler, directory=ROOT)
    with ThreadingHTTPServer(("127.0.0.1", 0), files) as site:
        threading.Thread(target=site.serve_forever, args=[0.05]).start()
        yield f"http://127.0.0.1:{site.server_port}"
        site.shutdown()


@pytest.mark.slow
def test_a_page_on_another_origin_plays_through_the_api(new_visitor, live, server, other_origin):
    visitor = new_visitor(url=other_origin)
    visitor.hosts.append(server.url)
    visitor.open(f"/tests/browser/elsewhere/?api={server.url}")

    expect(visitor.find("#status")).to_have_text("finished")
    expect(visitor.find("#refusal")).to_have_text("bid_out_of_range")
    game = live.get(visitor.find("#location").inner_text())
    expect(visitor.find("#streamed")).to_have_text(",".join(map(str, game["scores"])))


@pytest.mark.slow
def test_the_example_daily_is_played_from_another_origin(new_visitor, live, server, other_origin):
    visitor = new_visitor(url=other_origin)
    visitor.hosts.append(server.url)
    visitor.open(f"/examples/daily.html?api={server.url}")
    visitor.field("Your name").fill("<b>Elsewhere</b>")
    visitor.press("Play")
    expect(visitor.find("h2")).to_contain_text("Hand 1 of 19")
    visitor.page.reload()
    visitor.press("Play")

    for _ in range(19 + 109):
        move = visitor.page.wait_for_selector("#view p button:enabled")
        move.dispatch_event("click")
        move.wait_for_element_state("hidden")

    expect(visitor.find("meter").first).to_be_visible()
    token = visitor.page.evaluate("key => localStorage[key]", f"token for {server.url}")
    mine = live.get("/v1/daily/today/leaderboard", token)
    row, par = mine["me"], live.get("/v1/daily/today/results")["par"]
    visitor.sees(f"You scored {row['score']}. Par is {par}. Rank {row['rank']} of {mine['total']}.")
    visitor.sees("<b>Elsewhere</b>")
