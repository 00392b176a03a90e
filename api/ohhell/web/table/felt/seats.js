// The players round the felt, clockwise from the viewer at the bottom.

import { h, srOnly } from "../ui/dom.js";
import { nameLabel } from "../ui/names.js";
import { signed } from "../ui/words.js";
import { clock } from "./clock.js";

/** The direction of a seat from the middle of the table, as a point on the unit circle. */
export function direction(game, seat) {
  const angle = (2 * Math.PI * (seat - (game.you?.seat ?? 0))) / game.seats.length;
  return { "--x": (-Math.sin(angle)).toFixed(3), "--y": Math.cos(angle).toFixed(3) };
}

export function seats(session) {
  const all = session.game.seats.map((_, seat) => seatBox(session, seat));
  return h("ol.seats", { "aria-label": "Players" }, all);
}

function seatBox(session, seat) {
  const { game } = session;
  const { name } = game.seats[seat];
  const isOnTurn = game.turn === seat;
  return h(
    "li.seat",
    {
      class: { "on-turn": isOnTurn, winner: game.hand.trick?.winner === seat },
      style: direction(game, seat),
    },
    h("span.avatar", { "aria-hidden": true, style: { "--seat": seat } }, [...name][0].toUpperCase()),
    nameLabel(game, seat),
    progress(game.hand, seat),
    game.hand.dealer === seat &&
      h("span.dealer", { role: "img", "aria-label": "Dealer", title: "Dealer" }, "D"),
    isOnTurn && srOnly("On turn"),
    tag(session, seat),
  );
}

function tag({ game, event, timedOut }, seat) {
  if (event?.type === "hand_scored") {
    const made = event.bids[seat] === event.tricks_won[seat];
    return h("span.tag.points", { class: { made } }, signed(event.points[seat]));
  }
  if (game.seats[seat].autoplay) return h("span.tag", "autoplay");
  if (game.turn === seat && game.deadline) return clock(game.deadline);
  return timedOut.has(seat) && h("span.tag.urgent", "timed out");
}

function progress({ bids, tricks_won }, seat) {
  const [bid, won] = [bids[seat], tricks_won[seat]];
  if (bid === null) return h("span.progress", "to bid");
  if (bids.includes(null)) return h("span.progress", "bid ", h("b", bid));
  return h(
    "span.progress",
    { class: { exact: won === bid, over: won > bid } },
    "won ",
    h("b", won),
    " of ",
    h("b", bid),
  );
}
