// The whole score pad, a row a hand.

import { pip } from "../ui/cards.js";
import { openDialog } from "../ui/dialog.js";
import { h, srOnly } from "../ui/dom.js";
import { nameLabel } from "../ui/names.js";
import { count, signed, suitName } from "../ui/words.js";

const BOT_MOVED = "A bot moved for the player in this hand";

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
    h("p.muted", "Tricks won / tricks bid, and the points. Green is an exact bid."),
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

function row(game, { number, size, trump, bids, tricks_won, points, own_play }) {
  const hadBot = (seat) => points && game.seats[seat].kind === "player" && !own_play[seat];
  const cell = (bid, seat) =>
    h(
      "td",
      { class: { made: points && bid === tricks_won[seat] } },
      h("span.tricks", bid === null ? "·" : `${tricks_won[seat]}/${bid}`),
      points && h("b", signed(points[seat])),
      hadBot(seat) && h("span.bot-icon", { title: BOT_MOVED }, srOnly(BOT_MOVED)),
    );
  const heading = h(
    "th",
    { scope: "row" },
    h("span", { "aria-hidden": true }, `${size} `, trump ? pip(trump) : "NT"),
    srOnly(`Hand ${number}: ${count(size, "card")}, ${suitName(trump)}`),
  );
  return h("tr", heading, bids.map(cell));
}
