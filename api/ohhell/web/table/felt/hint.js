// The server's advice as one short line.

import { moveName, percent, withSuitSymbols } from "../ui/words.js";

export function hintText({ move, options }, game) {
  const chosen = options.find((option) => moveName(option.move) === moveName(move));
  const odds = percent(chosen.make_probability);
  if (!move.card) return `Bid ${move.bid}: ${odds} to make it.`;
  const play = `Play ${withSuitSymbols(move.card)}`;
  if (isBidLost(game)) return `Your bid is lost. ${play}: it does best against the others.`;
  return `${play}: ${odds} to make your bid.`;
}

function isBidLost({ hand, you }) {
  const needed = hand.bids[you.seat] - hand.tricks_won[you.seat];
  return needed < 0 || needed > you.cards.length;
}
