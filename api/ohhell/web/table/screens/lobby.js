// A table with open seats. The server deals as soon as the last is taken.

import { button, field, go, goToGame, optionsOf, primary, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { seatName } from "../ui/names.js";
import { count } from "../ui/words.js";
import { invitation } from "./invitation.js";
import { page } from "./page.js";
import { nameForm, nameInput, renameForm } from "./profile.js";
import { tableRules } from "./table-rules.js";

export function lobby(session, levels, profile) {
  const { game } = session;
  const open = [...game.seats.keys()].filter((seat) => game.seats[seat].kind === "open");
  return page(
    game.you ? "Your table is set" : "You are invited",
    h("p", `${count(open.length, "seat")} to fill. The cards are dealt when the table is full.`),
    game.you
      ? [renameForm(session), invitation(game, "Send your friends this link")]
      : joinForm(session, profile),
    h(
      "ol.rows",
      { "aria-label": "Seats" },
      game.seats.map((_, seat) => seatRow(session, seat)),
    ),
    game.you && fillControls(session, open, levels),
    h("h2", "At this table"),
    tableRules(game),
  );
}

function joinForm({ api }, profile) {
  // The screen opens afresh, because a long-poll sent before there was a token would answer as to a spectator.
  const sit = async () => goToGame(await api.sit());
  return nameForm(
    nameInput(profile?.name, { required: true }),
    h("button.button.primary", "Take a seat"),
    sit,
  );
}

function seatRow(session, seat) {
  const { game, api } = session;
  const { kind, level } = game.seats[seat];
  const isMine = seat === game.you?.seat;

  async function leave() {
    await api.leave(seat);
    go("#/");
  }

  return h(
    "li",
    kind === "open"
      ? h("span.muted", "Open seat")
      : h("span", h("bdi", seatName(game, seat)), isMine && " (you)"),
    kind === "bot" && h("span.muted", `${level} bot`),
    kind === "open" && game.you && button("Add a bot", () => seatBots(session, [seat])),
    isMine && button("Leave", leave),
  );
}

function fillControls(session, open, levels) {
  return h(
    "div.inline",
    field("Bots’ level", select("level", optionsOf(levels), "medium")),
    primary("Fill with bots", () => seatBots(session, open)),
  );
}

async function seatBots(session, seats) {
  const level = document.querySelector("select[name=level]").value;
  for (const seat of seats) {
    try {
      session.receive(await session.api.seatBot(seat, level));
    } catch (problem) {
      if (problem.code !== "seat_taken") throw problem; // a friend got there first, and is welcome
    }
  }
}
