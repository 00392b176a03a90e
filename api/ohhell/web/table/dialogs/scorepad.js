// The whole score pad, a row a hand.

import { hadBot } from "../play/credit.js";
import { pip } from "../ui/cards.js";
import { openDialog } from "../ui/dialog.js";
import { h, srOnly } from "../ui/dom.js";
import { nameLabel } from "../ui/names.js";
import { count, signed, suitName } from "../ui/words.js";

export async function openScorepad(session) {
  const { hands } = await session.api.scorepad();
  const { game, event } = session;
  // The server may be some cards ahead of the table, and the pad must not show their outcome early.
  const isScored = game.status === "finished" || event?.type === "hand_scored";
  const rows = hands.slice(0, game.hand.number);
  if (!isScored) rows[game.hand.number - 1] = game.hand;
  const names = game.seats.map((_, seat) => h("th", { scope: "col" }, nameLabel(game, seat)));
  openDialog(
    "Score pad",
    h(
      "p.muted",
      "Tricks won / tricks bid, and the points. Green is an exact bid.",
      rows.some((hand) => game.seats.some((_, seat) => hadBot(game, hand, seat))) &&
        " A bot’s face marks a hand in which a bot moved for the player.",
    ),
    h(
      "table.scorepad.whole",
      { "data-seats": game.seats.length },
      h("thead", h("tr", h("th", { scope: "col" }, "Cards"), names)),
      h(
        "tbody",
        rows.map((hand) => row(game, hand)),
      ),
      h(
        "tfoot",
        h(
          "tr",
          h("th", { scope: "row" }, "Score"),
          game.scores.map((score) => h("td", score)),
        ),
      ),
    ),
  );
}

function row(game, hand) {
  const { number, size, trump, bids, tricks_won, points } = hand;
  const cell = (bid, seat) =>
    h(
      "td",
      { class: { made: points && bid === tricks_won[seat] } },
      h("span.tricks", bid === null ? "·" : `${tricks_won[seat]}/${bid}`),
      points && h("b", signed(points[seat])),
      hadBot(game, hand, seat) && h("span.bot-icon", srOnly(" with a bot’s moves")),
    );
  const heading = h(
    "th",
    { scope: "row" },
    h("span", { "aria-hidden": true }, `${size} `, trump ? pip(trump) : "NT"),
    srOnly(`Hand ${number}: ${count(size, "card")}, ${suitName(trump)}`),
  );
  return h("tr", heading, bids.map(cell));
}
