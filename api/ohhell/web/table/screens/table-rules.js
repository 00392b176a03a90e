// A game's `rules` in words.

import { h } from "../ui/dom.js";
import { count, duration, listed, suitName } from "../ui/words.js";

export const MISSES = { zero: "nothing", tricks: "a point a trick", difference: "minus the difference" };

export function tableRules({ rules, turn_seconds, seats }) {
  const { hand_sizes, pack_size, trump_cycle, hook, must_trump, scoring } = rules;
  const levels = [...new Set(seats.map((seat) => seat.level).filter(Boolean))];
  const lines = [
    `${count(hand_sizes.length, "hand")} from a pack of ${pack_size}: ${hand_sizes.join(", ")}.`,
    trump_cycle.length
      ? `Trumps in turn: ${trump_cycle.map(suitName).join(", ")}.`
      : "A card is turned up for trumps.",
    hook ? "The dealer may not make the bids add up to the tricks." : "The dealer may bid anything.",
    must_trump && "If you cannot follow suit, you must trump if you can.",
    `An exact bid scores ${reward(scoring)}. A miss scores ${MISSES[scoring.miss] ?? scoring.miss}.`,
    levels.length > 0 && `The bots are on ${listed(levels)}.`,
    turn_seconds && `${duration(turn_seconds)} a move, then a bot makes it.`,
  ];
  return h(
    "ul.points-list",
    lines.filter(Boolean).map((line) => h("li", line)),
  );
}

function reward({ bonus, per_bid, squared }) {
  if (!per_bid) return bonus;
  return `${bonus} plus ${per_bid === 1 ? "" : `${per_bid} times `}the bid${squared ? " squared" : ""}`;
}
