// What screens share: the bar at the top, the frame of a page, and the error page.

import { pip } from "../ui/cards.js";
import { go, linkButton, primary } from "../ui/controls.js";
import { h } from "../ui/dom.js";

export function topBar(...content) {
  const home = h(
    "a.home",
    { href: "#/", "aria-label": "Oh Hell: start screen" },
    pip("S"),
    h("span.brand", "Oh Hell"),
  );
  return h("header.bar", home, content);
}

export function page(title, ...content) {
  return h("div.page", topBar(), h("section.sheet.paper", h("h1", title), content));
}

// The titles of errors that trying again will not change.
const TITLES = { not_found: "Nothing here", daily_not_open: "Not open yet" };

export const problemTitle = (error) => TITLES[error.code] ?? "Something went wrong";

export function problemPage(error) {
  const isMissing = error.code === "not_found";
  return page(
    problemTitle(error),
    h("p", isMissing ? "This server has no such game. Check that you have the whole link." : error.message),
    h(
      "div.buttons",
      !TITLES[error.code] && primary("Try again", () => go(location.hash || "#/")),
      error.code === "daily_not_open" && linkButton("Today’s Daily", "#/daily/today"),
      linkButton("Start screen", "#/"),
    ),
  );
}
