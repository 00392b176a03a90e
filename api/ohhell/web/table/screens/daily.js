// A day's leaderboard, and the way into its game.

import { enterDaily } from "../api/games.js";
import { read } from "../api/retry.js";
import { button, goToGame, linkButton, primary } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { count, dayName } from "../ui/words.js";
import { page } from "./page.js";
import { ranking } from "./ranking.js";

const DAY = 24 * 60 * 60 * 1000;

export async function dailyScreen({ show, signal }, date) {
  const readPage = (day, cursor) => read(`/v1/daily/${day}/leaderboard`, signal, { limit: 20, cursor });
  let [board, today] = await Promise.all([readPage(date), read("/v1/daily", signal)]);

  async function showMore() {
    const more = await readPage(board.date, board.next);
    board = { ...more, items: [...board.items, ...more.items] };
    draw();
  }

  function draw() {
    const { items, me } = board;
    const isToday = board.date === today.date;
    const rows = me && !items.some((row) => row.is_me) ? [...items, me] : items;
    const content = page(
      ["The Daily ", h("small", dayName(board.date))],
      h("p.standing", standing(board)),
      !isToday && !me && h("p", "This day is over. You can still play its cards, unranked."),
      h("div.buttons", playButton(board, isToday ? "Play the Daily" : "Play this day")),
      rows.length > 0 && ranking("Leaderboard", rows),
      board.next && button("Show more", showMore),
      h(
        "nav.buttons",
        { "aria-label": "Other days" },
        linkButton("‹ Day before", dayLink(board.date, -1)),
        !isToday && linkButton("Day after ›", dayLink(board.date, +1)),
      ),
      h(
        "p.muted",
        "The deals are public. A rank proves a legal game on these cards, not that its player hadn’t looked.",
      ),
    );
    show("The Daily", content);
  }

  draw();
}

/** The Daily's panel on the start screen. */
export function dailyPanel(board) {
  return h(
    "section.panel.paper",
    h("h2", "The Daily ", h("small", dayName(board.date))),
    h("p", "The same cards and the same opponents for everyone. One try a day."),
    h("p.standing", standing(board)),
    h("div.buttons", playButton(board, "Play the Daily"), linkButton("Leaderboard", dayLink(board.date, 0))),
  );
}

function playButton({ date, me }, label) {
  return primary(me ? "See my result" : label, async () => goToGame(await enterDaily(date)));
}

function standing({ me, total }) {
  if (me) return `You scored ${me.score}, and rank ${me.rank} of ${total}.`;
  return total ? `${count(total, "player")} ranked.` : "Nobody is ranked yet.";
}

function dayLink(date, days) {
  return `#/daily/${new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10)}`;
}
