import { cardFace, playedBy } from "../ui/cards.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { nameOf } from "../ui/words.js";

export function openLastTrick(game) {
  const trick = game.hand.tricks.at(-1);
  openDialog("Last trick", trickInARow(game, trick), h("p", `${nameOf(game, trick.winner)} took it.`));
}

/** A trick in the order played, with each player's name under their card. */
export function trickInARow(game, trick) {
  const played = trick.cards.map((card, nth) => {
    const seat = playedBy(game, trick, nth);
    return h("li", cardFace(card, { class: { best: seat === trick.winner } }), h("bdi", nameOf(game, seat)));
  });
  return h("ol.card-row", played);
}
