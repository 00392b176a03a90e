// The whole table: the score pad, the felt, and the player's own cards.

import { openMenu } from "../dialogs/menu.js";
import { openScorepad } from "../dialogs/scorepad.js";
import { topBar } from "../screens/page.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { count, dayName, handTitle } from "../ui/words.js";
import { bidButtons, heldCards } from "./moves.js";
import { prompt } from "./prompt.js";
import { scoreStrip } from "./score-strip.js";
import { seats } from "./seats.js";
import { trick } from "./trick.js";
import { bidBalance, turnUp } from "./turn-up.js";

export function table(session) {
  const { game, event } = session;
  const { hand, rules } = game;
  const target = rules.target_score !== null && `, game to ${rules.target_score}`;
  return h(
    "div.table",
    {
      "data-seats": game.seats.length,
      "data-status": game.status,
      "data-version": event ? null : game.version,
    },
    topBar(
      h("h1", `${handTitle(hand.number, rules)} `, h("small", count(hand.size, "card"), target)),
      button("Scores", () => openScorepad(session)),
      button("Menu", () => openMenu(session)),
    ),
    game.daily && dailyLine(game.daily),
    game.practice && h("p.game-kind", "Practice: this game counts in no record"),
    scoreStrip(session),
    h(
      "section.felt",
      { "aria-label": "Table" },
      h("div.facts", turnUp(hand), bidBalance(hand)),
      h("div.ring", seats(session), trick(game, event)),
    ),
    game.you?.legal_bids.length > 0 && bidButtons(session),
    prompt(session),
    game.you && heldCards(session),
  );
}

function dailyLine({ date, ranked }) {
  return h("p.game-kind", `The Daily of ${dayName(date)}: `, h("b", ranked ? "ranked" : "not ranked"));
}
