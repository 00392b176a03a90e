// Each event as a sentence, for those who listen to the table.

import { cardName, count, nameOf, trumpsName } from "../ui/words.js";

export function commentOn(event, game) {
  const who = (seat) => nameOf(game, seat);
  const standIn = event?.by === "clock" ? " The clock ran out." : "";
  switch (event?.type) {
    case "hand_dealt":
      return (
        `Hand ${event.number}: ${count(event.size, "card")}. ` +
        `${trumpsName(event.trump)}. ${who(event.dealer)} dealt.`
      );
    case "bid_made":
      return `${who(event.seat)} bid ${event.bid}.${standIn}`;
    case "card_played":
      return `${who(event.seat)} played the ${cardName(event.card)}.${standIn}`;
    case "trick_won":
      return `${who(event.winner)} took the trick.`;
    case "hand_scored":
      return event.points.map((points, seat) => `${who(seat)} scored ${points}.`).join(" ");
    case "seat_changed":
      if (event.kind === "open") return "A seat is open.";
      return `${event.name} is ${event.autoplay ? "on autoplay" : "at the table"}.`;
    default:
      return null;
  }
}
