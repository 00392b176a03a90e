// A result to paste anywhere. It gives no card away.

import { button, copyButton } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { count } from "../ui/words.js";

/** `made` says for each hand whether the bid was exact; `board` is the Daily's leaderboard, if any. */
export function openShare(game, made, board) {
  const { daily, scores, you } = game;
  const squares = made.map((isMade) => (isMade ? "🟩" : "⬛")).join("");
  const text = [
    daily ? `Oh Hell Daily ${daily.date}` : "Oh Hell",
    `${count(scores[you.seat], "point")}, ${made.filter(Boolean).length} of ${made.length} bids made`,
    board?.me && `Rank ${board.me.rank} of ${board.total}`,
    ...squares.match(/.{1,10}/gu),
    `${location.origin}/${daily ? `#/daily/${daily.date}` : ""}`,
  ]
    .filter(Boolean)
    .join("\n");
  openDialog(
    "Share your result",
    h(
      "div.stack",
      h("textarea", { readonly: true, rows: 7, "aria-label": "Your result" }, text),
      copyButton("Copy"),
      navigator.share && button("Share…", () => navigator.share({ text })),
    ),
  );
}
