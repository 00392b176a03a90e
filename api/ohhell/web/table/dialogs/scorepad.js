// The whole score pad, a row a hand.

import { pip } from "../ui/cards.js";
import { openDialog } from "../ui/dialog.js";
import { h, unseen } from "../ui/dom.js";
import { count, nameOf, signed, suitName } from "../ui/words.js";

export async function openScorepad(sitting) {
  const { hands } = await sitting.api.scorepad();
  const { game, event } = sitting;
  // The server may be some cards ahead of the table, and the pad must not give away how they fall.
  const isScored = game.status === "finished" || event?.type === "hand_scored";
  const rows = hands.slice(0, game.hand.number);
  if (!isScored) rows[game.hand.number - 1] = game.hand;
  const names = game.seats.map(({ name }, seat) =>
    h("th", { scope: "col", title: name }, nameOf(game, seat)),
  );
  openDialog(
    "Score pad",
    h("p.muted", "Tricks won / tricks bid, and the points. Green is an exact bid."),
    h(
      "table.scorepad.whole",
      h("thead", h("tr", h("th", { scope: "col" }, "Cards"), names)),
      h("tbody", rows.map(row)),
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

function row({ number, size, trump, bids, tricks_won, points }) {
  const cell = (bid, seat) =>
    h(
      "td",
      { class: { made: points && bid === tricks_won[seat] } },
      h("span.tricks", bid === null ? "·" : `${tricks_won[seat]}/${bid}`),
      points && h("b", signed(points[seat])),
    );
  const heading = h(
    "th",
    { scope: "row" },
    h("span", { "aria-hidden": true }, `${size} `, trump ? pip(trump) : "NT"),
    unseen(`Hand ${number}: ${count(size, "card")}, ${suitName(trump)}`),
  );
  return h("tr", heading, bids.map(cell));
}
