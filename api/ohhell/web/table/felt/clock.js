// The time that the player on turn has left.

import { serverNow } from "../api/http.js";
import { h } from "../ui/dom.js";

const URGENT_SECONDS = 10;

export function clock(deadline) {
  const left = Math.max(0, Math.floor((Date.parse(deadline) - serverNow()) / 1000));
  const text =
    left >= 3600
      ? `${Math.round(left / 3600)} h`
      : `${Math.floor(left / 60)}:${`${left % 60}`.padStart(2, "0")}`;
  return h("span.tag.clock", { role: "timer", class: { urgent: left <= URGENT_SECONDS } }, text);
}
