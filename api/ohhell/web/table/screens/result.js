// How the game came out, and what to do next.

import { lastTrickButton } from "../dialogs/last-trick.js";
import { openScorepad } from "../dialogs/scorepad.js";
import { openShare } from "../dialogs/share.js";
import { button, linkButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { nameOf, seatName } from "../ui/names.js";
import { count, listed } from "../ui/words.js";
import { dailyResults } from "./daily-results.js";
import { page } from "./page.js";
import { ranking } from "./ranking.js";
import { rematchOffer } from "./rematch.js";

export function result(session, { hands, board, results, rematch }, signal) {
  const { game } = session;
  const { you, daily } = game;
  const made = (seat) => hands.map((hand) => hand.bids[seat] === hand.tricks_won[seat]);
  const offer = rematchOffer(game, rematch, signal);
  const field = results && dailyResults(results, hands);
  return page(
    headline(game),
    you && streak(made(you.seat)),
    you &&
      daily &&
      h(
        "p.standing",
        board.me
          ? `You rank ${board.me.rank} of ${board.total} in this Daily.`
          : "This Daily was not ranked.",
      ),
    ranking("Final scores", standings(game, made)),
    h("p.standing", { role: "status", "data-key": "rematch" }, offer.text),
    h(
      "div.buttons",
      offer.button,
      you && linkButton("Review my game", `#/games/${game.id}/review`),
      linkButton("Replay", `#/games/${game.id}/replay`),
      daily && linkButton("Leaderboard", `#/daily/${daily.date}`),
      you && button("Share", () => openShare(game, { hands, board, results })),
      button("Score pad", () => openScorepad(session)),
      lastTrickButton(game),
      linkButton("Start screen", "#/"),
    ),
    field?.scores,
    field?.hands,
  );
}

export function calledOff() {
  return page(
    "This game was called off",
    h("p", "It will not be played."),
    h("div.buttons", linkButton("Start screen", "#/")),
  );
}

function headline(game) {
  const names = game.winners.map((seat) => nameOf(game, seat));
  if (names.length > 1) return `${listed(names)} share the win`;
  return game.winners[0] === game.you?.seat ? "You win!" : `${names[0]} wins`;
}

function streak(made) {
  const label = `You made ${made.filter(Boolean).length} of ${count(made.length, "bid")}.`;
  const squares = made.map((isMade) => h("span", { class: { made: isMade } }));
  return h("div", h("p.streak", { "aria-hidden": true }, squares), h("p.muted", label));
}

function standings(game, made) {
  const rows = game.scores.map((score, seat) => ({
    rank: 1 + game.scores.filter((other) => other > score).length,
    name: seatName(game, seat) + (game.seats[seat].kind === "bot" ? " (bot)" : ""),
    score,
    exact_bids: made(seat).filter(Boolean).length,
    is_me: seat === game.you?.seat,
  }));
  return rows.sort((a, b) => a.rank - b.rank);
}
