// What a player did themselves, as opposed to what a bot did for them.

import { nameOf } from "../ui/names.js";
import { count } from "../ui/words.js";

/** For each finished hand "made" or "missed", or "bot" if a bot made any move of it for the seat's player. */
export function handOutcomes(game, hands, seat) {
  return hands
    .filter((hand) => hand.points)
    .map(({ bids, tricks_won, own_play }) => {
      if (game.seats[seat].kind === "player" && !own_play[seat]) return "bot";
      return bids[seat] === tricks_won[seat] ? "made" : "missed";
    });
}

export const countOf = (outcomes, ...wanted) => outcomes.filter((outcome) => wanted.includes(outcome)).length;

/** A sentence on how many moves a bot made for the seat's player, or null if it made none. */
export function botMovesNote(game, seat) {
  const { kind, moves, own_moves } = game.seats[seat];
  if (kind !== "player" || own_moves === moves) return null;
  const whose = seat === game.you?.seat ? "your" : `${nameOf(game, seat)}’s`;
  if (own_moves === 0 && moves > 1) return `A bot made all ${whose} moves.`;
  return `A bot made ${moves - own_moves} of ${whose} ${count(moves, "move")}.`;
}
