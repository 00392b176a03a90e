// Who is playing: a name and a token, made when they are first needed.

import { recall, remember } from "../storage.js";
import { request } from "./http.js";
import { read } from "./retry.js";

const ME = "/v1/players/me";

let lastSignIn = Promise.resolve();

/** Makes this player known by the name last typed. Calls queue, so that only one player is made. */
export function signIn() {
  lastSignIn = lastSignIn.then(introduce, introduce);
  return lastSignIn;
}

async function introduce() {
  const body = { name: recall("name")?.trim() || null };
  const player =
    (await ifKnown(() => request("PATCH", ME, { body }))) ?? (await request("POST", "/v1/players", { body }));
  if (player.token) remember("token", player.token);
  return player;
}

export const readProfile = (signal) => ifKnown(() => read(ME, signal));

export function readUnfinishedGames(signal, cursor) {
  return ifKnown(() => read(`${ME}/games`, signal, { status: "waiting,bidding,playing", limit: 4, cursor }));
}

export async function forgetMe() {
  await ifKnown(() => request("DELETE", ME));
  remember("token", null);
  remember("name", null);
}

/** Null for a stranger: someone with no token, or with one that turns out to be unknown. */
async function ifKnown(ask) {
  if (!recall("token")) return null;
  try {
    return await ask();
  } catch (problem) {
    if (problem.code === "token_required") return null;
    throw problem;
  }
}
