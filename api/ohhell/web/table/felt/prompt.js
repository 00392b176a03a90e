// The line above the player's cards: what is happening, or what to do.

import { openLastTrick } from "../dialogs/last-trick.js";
import { button, primary } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { moveName, nameOf, percent, withSuitSymbols } from "../ui/words.js";

export function prompt(sitting) {
  const { game, isMyTurn } = sitting;
  if (game.you && game.seats[game.you.seat].autoplay) {
    return h(
      "div.prompt",
      h("p", "A bot is playing for you."),
      primary("Take my seat back", () => sitting.setAutoplay(false)),
    );
  }
  return h(
    "div.prompt",
    { class: { "my-turn": isMyTurn, aside: sitting.hint || sitting.refusal } },
    button("Last trick", () => openLastTrick(game), { disabled: !game.hand.tricks.length }),
    // The commentary tells screen readers of other people's turns.
    h(
      "p",
      h("span", { role: "status" }, isMyTurn && instruction(sitting)),
      !isMyTurn && h("span", news(sitting)),
    ),
    game.you && !game.daily?.ranked
      ? button("Hint", () => sitting.askForHint(), { disabled: !isMyTurn })
      : h("small", game.you ? "No hints: ranked" : "You are watching"),
  );
}

function instruction({ game, hint, refusal }) {
  if (refusal) return withSuitSymbols(refusal);
  if (hint) return suggestion(hint);
  if (game.you.legal_bids.length) return "Your bid";
  return game.hand.trick.cards.length ? "Your turn" : "Your lead";
}

function suggestion({ move, options }) {
  const { make_probability } = options.find((option) => moveName(option.move) === moveName(move));
  const odds = `${percent(make_probability)} to make`;
  return move.card ? `Play ${withSuitSymbols(move.card)}: ${odds} your bid.` : `Bid ${move.bid}: ${odds} it.`;
}

function news({ game, event }) {
  const winner = game.hand.trick?.winner ?? null;
  if (winner !== null) return `${nameOf(game, winner)} took the trick`;
  if (event?.type === "hand_scored") return `Hand ${event.number} is over`;
  if (game.turn === null || game.turn === game.you?.seat) return "";
  return `${nameOf(game, game.turn)} to ${game.hand.bids.includes(null) ? "bid" : "play"}`;
}
