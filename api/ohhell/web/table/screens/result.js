// How the game came out, and what to do next.

import { openScorepad } from "../dialogs/scorepad.js";
import { openShare } from "../dialogs/share.js";
import { button, goToGame, linkButton, primary } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { count, listed, nameOf } from "../ui/words.js";
import { page } from "./page.js";
import { ranking } from "./ranking.js";

export function result(sitting, hands, board) {
  const { game } = sitting;
  const { you, daily, rematch_id } = game;
  const made = (seat) => hands.map((hand) => hand.bids[seat] === hand.tricks_won[seat]);
  const isShared = game.seats.filter((seat) => seat.kind === "player").length > 1;
  const rematch = async () => goToGame(await sitting.api.rematch());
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
    isShared && h("p.standing", { role: "status" }, rematch_id && "A rematch is on."),
    h(
      "div.buttons",
      you && primary(isShared ? (rematch_id ? "Join the rematch" : "Rematch") : "Play again", rematch),
      !you && rematch_id && linkButton("Watch the next game", `#/games/${rematch_id}`),
      you && linkButton("Review my game", `#/games/${game.id}/review`),
      daily && linkButton("Leaderboard", `#/daily/${daily.date}`),
      you && button("Share", () => openShare(game, made(you.seat), board)),
      button("Score pad", () => openScorepad(sitting)),
      linkButton("Start screen", "#/"),
    ),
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
    name: game.seats[seat].name,
    score,
    exact_bids: made(seat).filter(Boolean).length,
    is_me: seat === game.you?.seat,
  }));
  return rows.sort((a, b) => a.rank - b.rank);
}
