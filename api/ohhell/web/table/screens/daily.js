// The Daily: its panel on the start screen, and a day's leaderboard.

import { enterDaily } from "../api/games.js";
import { serverNow } from "../api/http.js";
import { findMyDaily } from "../api/player.js";
import { read } from "../api/retry.js";
import { sleep } from "../sleep.js";
import { button, goToGame, linkButton, primary } from "../ui/controls.js";
import { h, morph } from "../ui/dom.js";
import { report } from "../ui/notices.js";
import { count, dayName } from "../ui/words.js";
import { wakeSignal } from "../wake.js";
import { page } from "./page.js";
import { ranking } from "./ranking.js";

const DAY_MS = 24 * 60 * 60 * 1000;
const PAGE_SIZE = 20;

export async function dailyScreen({ show, signal }, date) {
  let day;

  async function load() {
    day = await readDay(date, PAGE_SIZE, signal);
    draw();
    return day;
  }

  async function showMore() {
    const { board } = day;
    const more = await readLeaderboard(board.date, signal, { limit: PAGE_SIZE, cursor: board.next });
    day.board = { ...more, items: [...board.items, ...more.items] };
    draw();
  }

  function draw() {
    const { board, isToday, myGame } = day;
    const { items, me } = board;
    const rows = me && !items.some((row) => row.is_me) ? [...items, me] : items;
    const content = page(
      ["The Daily ", h("small", dayName(board.date))],
      h("p.standing", standing(board)),
      !isToday && !myGame && h("p", "This day is over. You can still play its cards, unranked."),
      h("div.buttons", playButton(day)),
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

  await reloadAtMidnight(await load(), load, signal);
}

/** The Daily's panel on the start screen. */
export async function dailyPanel(signal) {
  const panel = h("section.panel.paper");

  async function load() {
    const day = await readDay("today", 1, signal);
    const { date } = day.board;
    morph(panel, [
      h("h2", "The Daily ", h("small", dayName(date))),
      h("p", "The same cards and the same opponents for everyone. One try a day."),
      h("p.standing", standing(day.board)),
      h("div.buttons", playButton(day), linkButton("Leaderboard", dayLink(date, 0))),
    ]);
    return day;
  }

  reloadAtMidnight(await load(), load, signal).catch(report);
  return panel;
}

const readLeaderboard = (date, signal, query) => read(`/v1/daily/${date}/leaderboard`, signal, query);

async function readDay(date, limit, signal) {
  const today = await read("/v1/daily", signal);
  const board = await readLeaderboard(date === "today" ? today.date : date, signal, { limit });
  const myGame = await findMyDaily(board.date, signal);
  return { board, myGame, isToday: board.date === today.date, midnight: Date.parse(today.closes_at) };
}

async function reloadAtMidnight({ midnight }, load, signal) {
  while (!signal.aborted) {
    // Timers stop while a device sleeps, so the time is checked again on waking.
    await sleep(Math.max(midnight - serverNow(), 1000), AbortSignal.any([signal, wakeSignal()]));
    if (serverNow() >= midnight && !signal.aborted) ({ midnight } = await load());
  }
}

function playButton({ board, isToday, myGame }) {
  if (myGame) {
    const isOver = myGame.status === "finished" || myGame.status === "abandoned";
    return primary(isOver ? "See my result" : "Continue", () => goToGame(myGame));
  }
  // "today" and not its date, so that a press just after midnight still starts a ranked game.
  const play = async () => goToGame(await enterDaily(isToday ? "today" : board.date));
  return primary(isToday ? "Play the Daily" : "Play this day", play);
}

function standing({ me, total }) {
  if (me) return `You scored ${me.score}, and rank ${me.rank} of ${total}.`;
  return total ? `${count(total, "player")} ranked.` : "Nobody is ranked yet.";
}

function dayLink(date, days) {
  return `#/daily/${new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10)}`;
}
