// The player's unfinished games, kept up to date by their notices feed.

import { followMyGames, readMyGames } from "../api/player.js";
import { button } from "../ui/controls.js";
import { h, morph } from "../ui/dom.js";
import { seatName } from "../ui/names.js";
import { report } from "../ui/notices.js";
import { count, dayName, listed } from "../ui/words.js";

const UNFINISHED = "waiting,bidding,playing";
const PAGE_SIZE = 4;
const MAX_SHOWN = 200; // the largest page that the API gives

export async function myGamesPanel(presets, signal) {
  const panel = h("section.panel.paper", { "aria-label": "Your unfinished games", hidden: true });
  let shown = PAGE_SIZE;

  async function load() {
    const query = { status: UNFINISHED, order: "updated", limit: shown };
    const pages = await Promise.all([
      readMyGames(signal, { ...query, your_turn: true }),
      readMyGames(signal, query),
    ]);
    // Those that wait for me come first, however old they are.
    const games = [
      ...new Map(pages.flatMap((page) => page?.items ?? []).map((game) => [game.id, game])).values(),
    ];
    const hasMore = shown < MAX_SHOWN && pages[1]?.next;
    panel.hidden = !games.length;
    morph(panel, [
      h("h2", "Your unfinished games"),
      h(
        "ul.rows",
        games.slice(0, shown).map((game) => row(game, presets)),
      ),
      button("Show more", showMore, { hidden: !hasMore }),
    ]);
  }

  function showMore() {
    shown = Math.min(shown * 3, MAX_SHOWN);
    return load();
  }

  const changes = followMyGames(signal);
  async function keepFresh() {
    while (!(await changes.next()).done) await load();
  }

  await changes.next();
  await load();
  keepFresh().catch(report);
  return panel;
}

function row(game, presets) {
  const { id, your_turn } = game;
  return h(
    "li",
    { "data-key": id },
    h("span", h("b", title(game, presets)), h("span.muted.line", progress(game))),
    h("a.button", { href: `#/games/${id}`, class: { primary: your_turn } }, your_turn ? "Your turn" : "Open"),
  );
}

function title({ daily, preset, practice }, presets) {
  if (daily) return `The Daily, ${dayName(daily.date)}`;
  return (presets.find(({ id }) => id === preset)?.title ?? preset) + (practice ? ", for practice" : "");
}

function progress(game) {
  const { status, seats, seat: mine, hand_number, your_turn } = game;
  const friends = [...seats.keys()].filter((seat) => seat !== mine && seats[seat].kind === "player");
  const bots = seats.filter(({ kind }) => kind === "bot").length;
  const others = [...friends.map((seat) => seatName(game, seat)), ...(bots ? [count(bots, "bot")] : [])];
  const company = others.length ? ` with ${listed(others)}` : "";
  if (status === "waiting") return `Waiting for players${company && `,${company}`}`;
  return `Hand ${hand_number}${company}. ${your_turn ? "" : whoseTurn(game)}`;
}

function whoseTurn(game) {
  const { seats, seat, turn } = game;
  if (seats[seat].autoplay) return "A bot is playing for you.";
  return `Waiting for ${turn === null ? "a bot" : seatName(game, turn)}.`;
}
