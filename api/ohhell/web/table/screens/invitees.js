// The part of the form that invites people with whom I have finished a game.

import { readMyGames } from "../api/player.js";
import { checkbox } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { timeName } from "../ui/words.js";

const GAMES_SEARCHED = 200; // the largest page that the API gives
const MAX_LISTED = 12;

/** Those I played with most recently come first. Each has `id`, `name`, and when we last played. */
export async function readAcquaintances(signal) {
  const query = { status: "finished", order: "updated", limit: GAMES_SEARCHED };
  const people = new Map();
  for (const { seats, seat: mine, created_at } of (await readMyGames(signal, query))?.items ?? []) {
    for (const [seat, { player_id: id, name }] of seats.entries()) {
      if (id && seat !== mine && !people.has(id)) people.set(id, { id, name, playedAt: created_at });
    }
  }
  return [...people.values()].slice(0, MAX_LISTED);
}

/** The ids of those who are ticked are the form's `invited`. The date tells two of one name apart. */
export function inviteeChoice(people) {
  const choice = ({ id, name, playedAt }) =>
    checkbox(h("span", h("bdi", name), h("span.muted.line", `Last played ${timeName(playedAt)}`)), {
      name: "invited",
      value: id,
    });
  return h("fieldset.invitees", h("legend", "Invite"), people.map(choice));
}
