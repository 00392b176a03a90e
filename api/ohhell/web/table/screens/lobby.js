// A table with open seats. The server deals as soon as the last is taken.

import { signIn } from "../api/player.js";
import { button, field, go, goToGame, optionsOf, primary, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { count } from "../ui/words.js";
import { invitation } from "./invitation.js";
import { page } from "./page.js";
import { nameForm } from "./profile.js";
import { tableRules } from "./table-rules.js";

export function lobby(sitting, levels) {
  const { game } = sitting;
  const open = [...game.seats.keys()].filter((seat) => game.seats[seat].kind === "open");
  return page(
    game.you ? "Your table is set" : "You are invited",
    h("p", `${count(open.length, "seat")} to fill. The cards are dealt when the table is full.`),
    game.you ? [renaming(sitting), invitation(game, "Send your friends this link")] : joining(sitting),
    h(
      "ol.rows",
      { "aria-label": "Seats" },
      game.seats.map((_, seat) => seatRow(sitting, seat)),
    ),
    game.you && filling(sitting, open, levels),
    h("h2", "At this table"),
    tableRules(game),
  );
}

function joining({ api }) {
  // The screen opens afresh, because a long-poll sent before there was a token would answer as to a spectator.
  return nameForm(h("button.button.primary", "Take a seat"), async () => goToGame(await api.sit()));
}

function renaming(sitting) {
  const { seats, you } = sitting.game;
  const rename = () => signIn().then(() => sitting.catchUp());
  return nameForm(h("button.button", "Save"), rename, seats[you.seat].name);
}

function seatRow(sitting, seat) {
  const { game, api } = sitting;
  const { kind, name, level } = game.seats[seat];
  const isMine = seat === game.you?.seat;

  async function leave() {
    await api.leave(seat);
    go("#/");
  }

  return h(
    "li",
    kind === "open" ? h("span.muted", "Open seat") : h("span", h("bdi", name), isMine && " (you)"),
    kind === "bot" && h("span.muted", `${level} bot`),
    kind === "open" && game.you && button("Add a bot", () => seatBots(sitting, [seat])),
    isMine && button("Leave", leave),
  );
}

function filling(sitting, open, levels) {
  return h(
    "div.inline",
    field("Bots’ level", select("level", optionsOf(levels), "medium")),
    primary("Fill with bots", () => seatBots(sitting, open)),
  );
}

async function seatBots(sitting, seats) {
  const level = document.querySelector("select[name=level]").value;
  for (const seat of seats) {
    try {
      sitting.receive(await sitting.api.seatBot(seat, level));
    } catch (problem) {
      if (problem.code !== "seat_taken") throw problem; // a friend got there first, and is welcome
    }
  }
}
