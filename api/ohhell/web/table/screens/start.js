// The start screen.

import { readLevels, readPresets } from "../api/menus.js";
import { readProfile } from "../api/player.js";
import { read } from "../api/retry.js";
import { cardFace } from "../ui/cards.js";
import { h } from "../ui/dom.js";
import { dailyPanel } from "./daily.js";
import { newGamePanel } from "./new-game.js";
import { profilePanel } from "./profile.js";
import { unfinishedPanel } from "./unfinished.js";

export async function startScreen({ show, signal }) {
  const [presets, levels, profile, board] = await Promise.all([
    readPresets(signal),
    readLevels(signal),
    readProfile(signal),
    read("/v1/daily/today/leaderboard", signal, { limit: 1 }),
  ]);
  const content = h(
    "div.start",
    h(
      "header.hero",
      h(
        "div.fan",
        { "aria-hidden": true },
        ["JC", "QD", "KH", "AS"].map((card) => cardFace(card)),
      ),
      h("div", h("h1", "Oh Hell"), h("p", "Bid your tricks. Take exactly that many.")),
    ),
    await unfinishedPanel(presets, signal),
    h("div.columns", newGamePanel(presets, levels), h("div.stack", dailyPanel(board), profilePanel(profile))),
    h(
      "footer",
      h("a", { href: "#/rules" }, "How to play"),
      h("a", { href: "/docs" }, "The API behind this table"),
    ),
  );
  show("", content);
}
