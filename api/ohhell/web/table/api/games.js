// Starting games, and all that can be done at one.

import { request } from "./http.js";
import { signIn } from "./player.js";
import { insist, read } from "./retry.js";

/** Never retried: a second request would make a second game. */
export async function createGame(body) {
  await signIn();
  return request("POST", "/v1/games", { body });
}

/** Starts that day's game, or finds the one that the player has. */
export async function enterDaily(date) {
  await signIn();
  return request("POST", `/v1/daily/${date}/games`);
}

/** The calls of one game. Each is safe to repeat, so each is sent until the server answers. */
export function gameApi(id, signal) {
  const path = `/v1/games/${id}`;
  const send = (method, part, body) => insist(method, `${path}/${part}`, { body, signal });
  return {
    read: (since) => read(path, signal, { since }),
    scorepad: () => read(`${path}/scorepad`, signal),
    advice: () => read(`${path}/advice`, signal),
    review: () => read(`${path}/review`, signal),

    // With the version that the player saw, a move that arrives twice is made once.
    move: (move, version) => send("POST", "moves", { ...move, version }),

    sit: () => signIn().then(() => send("POST", "seats")),
    leave: (seat) => send("DELETE", `seats/${seat}`),
    seatBot: (seat, level) => send("PATCH", `seats/${seat}`, { level }),
    setAutoplay: (seat, autoplay) => send("PATCH", `seats/${seat}`, { autoplay }),
    rematch: () => send("POST", "rematch"),
  };
}
