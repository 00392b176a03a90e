// The player's costliest moves, each shown as it stood.

import { createGame, gameApi } from "../api/games.js";
import { trickInARow } from "../dialogs/last-trick.js";
import { botMovesNote } from "../play/credit.js";
import { cardFace } from "../ui/cards.js";
import { button, goToGame, linkButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { nameOf } from "../ui/names.js";
import { count, moveName, trumpsName } from "../ui/words.js";
import { page } from "./page.js";

export async function reviewScreen({ show, signal }, id) {
  const api = gameApi(id, signal);
  const draw = (...content) => show("Review", page("Your game, reviewed", content));
  draw(h("p", { role: "status" }, "Going through your moves…"));
  const [game, { mistakes }] = await Promise.all([api.read(), api.review()]);
  const items = mistakes.map((mistake) => item(game, mistake, api));
  draw(
    h("p", { role: "status" }, summary(game, mistakes)),
    h("ol.mistakes", items),
    h("div.buttons", linkButton("Back to the result", `#/games/${id}`)),
  );
}

function summary(game, mistakes) {
  const note = botMovesNote(game, game.you.seat);
  if (!game.seats[game.you.seat].own_moves) return `${note} There is nothing of yours to review.`;
  const verdict = mistakes.length
    ? "Your costliest moves, judged only on what you could know at the time."
    : "The review finds nothing that you could have done better.";
  return note ? `${note} Those are left out. ${verdict}` : verdict;
}

function item(game, { hand, cards, played, better, cost }, api) {
  const playAgain = async () => goToGame(await createGame(practiceFrom(await api.record(), game, hand)));
  const held = cards.map((card) => {
    const mark = { [played.card]: "played", [better.card]: "better" }[card];
    return h("li", cardFace(card, { "data-mark": mark }), mark && h("b", mark));
  });
  return h(
    "li",
    h(
      "h2",
      `Hand ${hand.number}, ${played.card ? `trick ${hand.tricks.length + 1}` : "the bid"} `,
      h("small.cost", `cost ${cost.toFixed(1)} points`),
    ),
    h(
      "p",
      `You ${played.card ? "played" : "bid"} ${moveName(played)}. `,
      h("b", `Better was ${moveName(better)}.`),
    ),
    h("p.muted", `${count(hand.size, "card")}. ${trumpsName(hand.trump)}. ${situation(game, hand)}`),
    hand.trick?.cards.length > 0 && [h("h3", "On the table"), trickInARow(game, hand.trick)],
    h("h3", "You held"),
    h("ul.card-row", held),
    h("div.buttons", button("Play it again from here", playAgain)),
  );
}

/** The body of a practice game that has reached `hand` by the same moves. Bots take the other players' seats. */
function practiceFrom(record, { you, practice }, hand) {
  const tricks = [...hand.tricks, hand.trick].filter(Boolean);
  const madeInHand =
    hand.bids.filter((bid) => bid !== null).length + tricks.flatMap((trick) => trick.cards).length;
  const made = record.moves.slice(
    0,
    record.moves.findIndex((move) => move.hand === hand.number) + madeInHand,
  );
  const seatLike = ({ name, level }, seat) =>
    seat === you.seat ? { kind: "player" } : { kind: "bot", name, level };
  return {
    practice: true,
    rules: record.rules,
    seed: record.seed,
    first_dealer: record.first_dealer,
    seats: record.seats.map(seatLike),
    // A practice game's cards may have been chosen, and then its seed does not give them.
    deals: practice ? record.deals.map(({ cards, turn_up }) => ({ cards, turn_up })) : null,
    moves: made.map(({ bid, card }) => (card ? { card } : { bid })),
  };
}

function situation(game, { bids, tricks_won, trick }) {
  const bidders = [...bids.keys()].filter((seat) => bids[seat] !== null);
  if (!bidders.length) return "You bid first.";
  const tally = (seat) => `${nameOf(game, seat)} ${trick ? `${tricks_won[seat]} of ` : ""}${bids[seat]}`;
  return `${trick ? "Tricks won" : "Bids so far"}: ${bidders.map(tally).join(", ")}.`;
}
