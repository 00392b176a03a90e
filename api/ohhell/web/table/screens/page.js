// What screens share: the bar at the top, and the sheet of paper under it.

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

export function problemPage(error) {
  const isMissing = error.code === "not_found";
  return page(
    isMissing ? "Nothing here" : "Something went wrong",
    h("p", isMissing ? "This server has no such game. Check that you have the whole link." : error.message),
    h(
      "div.buttons",
      !isMissing && primary("Try again", () => go(location.hash || "#/")),
      linkButton("Start screen", "#/"),
    ),
  );
}
