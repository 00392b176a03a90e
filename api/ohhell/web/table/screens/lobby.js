// A table with open seats. The server deals as soon as the last is taken.

import { callOffButton } from "../dialogs/call-off.js";
import { button, field, go, goToGame, optionsOf, primary, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { seatName } from "../ui/names.js";
import { count, listed } from "../ui/words.js";
import { invitation } from "./invitation.js";
import { page } from "./page.js";
import { nameForm, nameInput, renameForm } from "./profile.js";
import { tableRules } from "./table-rules.js";

export function lobby(session, levels, profile) {
  const { game } = session;
  const open = [...game.seats.keys()].filter((seat) => game.seats[seat].kind === "open");
  const awaited = game.seats.map((seat) => seat.held_for).filter(Boolean);
  const isExpected = awaited.includes(profile?.name);
  const canSit = isExpected || awaited.length < open.length;
  return page(
    game.you ? "Your table is set" : canSit ? "You are invited" : "This table is reserved",
    h(
      "p",
      `${count(open.length, "seat")} to fill. `,
      awaited.length > 0 && `Waiting for ${listed(awaited)}. `,
      "The cards are dealt when the table is full.",
      !game.you && !canSit && " Stay here to watch.",
    ),
    game.you
      ? [renameForm(session), invitation(game, "Send your friends this link")]
      : canSit && joinForm(session, profile, isExpected),
    h(
      "ol.rows",
      { "aria-label": "Seats" },
      game.seats.map((_, seat) => seatRow(session, seat)),
    ),
    game.you && fillControls(session, open, levels),
    isHost(game) && h("div.buttons", callOffButton(session)),
    h("h2", "At this table"),
    tableRules(game),
  );
}

const isHost = ({ you, host }) => Boolean(you) && you.seat === host;

function joinForm({ api }, profile, isExpected) {
  // The screen opens afresh, because a long-poll sent before there was a token gets a spectator's view.
  const sit = async () => goToGame(await api.sit());
  const input = nameInput(profile?.name, { required: !isExpected });
  return nameForm(input, h("button.button.primary", isExpected ? "Take my seat" : "Take a seat"), sit);
}

function seatRow(session, seat) {
  const { game, api } = session;
  const { kind, held_for } = game.seats[seat];
  const isMine = seat === game.you?.seat;

  async function leave() {
    await api.freeSeat(seat);
    go("#/");
  }

  async function free() {
    await api.freeSeat(seat);
    await session.refresh();
  }

  const canFree = isHost(game) && !isMine && (kind !== "open" || held_for);
  // Each button has a column of its own, so a second click on one never lands on the other.
  return h(
    "li",
    h("span.occupant", occupant(game, seat)),
    game.you &&
      h(
        "div.seat-buttons",
        isMine && button("Leave", leave, { "data-key": "leave" }),
        canFree && button("Free seat", free, { "data-key": "free" }),
        kind === "open" && button("Add a bot", () => seatBots(session, [seat]), { "data-key": "bot" }),
      ),
  );
}

function occupant(game, seat) {
  const { kind, level, held_for } = game.seats[seat];
  if (kind === "open") return h("span.muted", held_for ? ["Held for ", h("bdi", held_for)] : "Open seat");
  const role = kind === "bot" ? `${level} bot` : seat === game.host && "Host";
  return [
    h("bdi", seatName(game, seat)),
    seat === game.you?.seat && " (you)",
    role && h("span.muted.line", role),
  ];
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
      if (problem.code !== "seat_taken") throw problem; // a friend took the seat first, which is fine
    }
  }
}
