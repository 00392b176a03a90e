// The games that the player can go back to.

import { gameApi } from "../api/games.js";
import { readMyGames } from "../api/player.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { dayName, handTitle, listed } from "../ui/words.js";

export async function myGamesPanel(presets, signal) {
  const list = h("ul.rows");
  const more = button("Show more", addPage);
  let cursor = null;

  async function addPage() {
    const page = (await readMyGames(signal, { status: "waiting,bidding,playing", limit: 4, cursor })) ?? {
      items: [],
      next: null,
    };
    const games = await Promise.all(page.items.map(({ id }) => gameApi(id, signal).read()));
    list.append(...games.map((game) => row(game, presets)));
    cursor = page.next;
    more.hidden = !cursor;
  }

  await addPage();
  return list.hasChildNodes() && h("section.panel.paper", h("h2", "Your unfinished games"), list, more);
}

function row(game, presets) {
  const { id, daily, rules, hand, seats, you, turn } = game;
  const title = daily
    ? `The Daily, ${dayName(daily.date)}`
    : presets.find(({ id }) => id === rules.preset)?.title;
  const others = seats.filter(({ name }, seat) => name && seat !== you?.seat).map(({ name }) => name);
  const progress = hand ? `${handTitle(hand.number, rules)} with ${listed(others)}` : "Waiting for players";
  const isMyTurn = turn === you?.seat;
  return h(
    "li",
    h("span", h("b", title ?? rules.preset), h("span.muted.line", progress)),
    h("a.button", { href: `#/games/${id}`, class: { primary: isMyTurn } }, isMyTurn ? "Your turn" : "Open"),
  );
}
