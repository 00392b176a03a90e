// This browser's player, who is created when first needed.

import { getStored, setStored } from "../storage.js";
import { request } from "./http.js";
import { read } from "./retry.js";

const ME = "/v1/players/me";

let lastCall = Promise.resolve();

/** Creates the player if there is none, and saves `name` if given. Calls queue, so only one is created. */
export function ensurePlayer(name) {
  const call = () => updateOrCreate({ name: name?.trim() || null });
  lastCall = lastCall.then(call, call);
  return lastCall;
}

async function updateOrCreate(body) {
  const player =
    (await ifKnown(() => request("PATCH", ME, { body }))) ?? (await request("POST", "/v1/players", { body }));
  if (player.token) setStored("token", player.token);
  return player;
}

export const readProfile = (signal) => ifKnown(() => read(ME, signal));

export const readMyGames = (signal, query) => ifKnown(() => read(`${ME}/games`, signal, query));

/** My Dailies, newest day first, back to that date at least. */
export async function readMyDailies(since, signal, limit) {
  const dailies = [];
  let cursor = null;
  do {
    const { items = [], next } =
      (await ifKnown(() => read(`${ME}/dailies`, signal, { limit, cursor }))) ?? {};
    dailies.push(...items);
    cursor = items.at(-1)?.date > since && next;
  } while (cursor);
  return dailies;
}

export async function forgetMe() {
  await ifKnown(() => request("DELETE", ME));
  setStored("token", null);
}

/** Gives null if there is no token, or the server turns out not to know it. */
async function ifKnown(call) {
  if (!getStored("token")) return null;
  try {
    return await call();
  } catch (problem) {
    if (problem.code === "token_required") return null;
    throw problem;
  }
}
