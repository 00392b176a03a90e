// The score pad's current line, always in sight above the table.

import { openScorepad } from "../dialogs/scorepad.js";
import { action } from "../ui/controls.js";
import { h, unseen } from "../ui/dom.js";
import { nameOf } from "../ui/words.js";

export function scoreStrip(sitting) {
  const { game } = sitting;
  const row = (label, values) =>
    h(
      "tr",
      h("th", { scope: "row" }, label),
      values.map((value) => h("td", value ?? "·")),
    );
  const names = game.seats.map(({ name }, seat) =>
    h("th", { scope: "col", title: name, class: { mine: seat === game.you?.seat } }, nameOf(game, seat)),
  );
  return h(
    "table.scorepad.strip.paper",
    { "aria-label": "Score pad", onclick: action(() => openScorepad(sitting)) },
    h("thead", h("tr", h("th", { scope: "col" }, unseen("Player")), names)),
    h("tbody", row("Bid", game.hand.bids), row("Won", game.hand.tricks_won)),
    h("tfoot", row("Score", game.scores)),
  );
}
