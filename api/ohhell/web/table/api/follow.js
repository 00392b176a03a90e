// Following a game by long-poll. Each answer brings the events and the player's own cards together, which
// an EventSource, having no token, cannot. Asking from a version makes a reconnection like any other call.

import { sleep } from "../sleep.js";
import { request } from "./http.js";
import { persist } from "./retry.js";

const WAIT_SECONDS = 25;
const GLANCE_EVERY = { visible: 2000, hidden: 10000 };

// A browser opens six connections to a host, for all its tabs. Six long-polls would leave none for a move,
// so only the tab that was used last holds one open. The others glance at their games now and then.
const tabs = new BroadcastChannel("ohhell.long-poll");
let longPoll = new AbortController(); // aborted while another tab has it
let glancing = new AbortController(); // aborted once this tab has it back

function claimLongPoll() {
  if (longPoll.signal.aborted) longPoll = new AbortController();
  glancing.abort();
  tabs.postMessage("claimed");
}

tabs.onmessage = () => {
  if (glancing.signal.aborted) glancing = new AbortController();
  longPoll.abort();
};

/** Yields the game whenever it may have changed, with the events after `knownVersion()`. */
export async function* follow(id, knownVersion, signal) {
  claimLongPoll();
  for (const use of ["focus", "pointerdown", "keydown"]) addEventListener(use, claimLongPoll, { signal });

  while (!signal.aborted) {
    const since = knownVersion();
    // After a failure, ask for an answer at once: it shows that the server is back.
    const game = await persist((failures) => ask(id, since, failures === 0, signal), signal);
    yield game;
    if (longPoll.signal.aborted) {
      await sleep(GLANCE_EVERY[document.visibilityState], AbortSignal.any([signal, glancing.signal]));
    } else if (game.version <= since) {
      await sleep(250, signal); // a server that is stopping answers at once
    }
  }
}

async function ask(id, since, mayWait, signal) {
  const path = `/v1/games/${id}`;
  const claim = longPoll.signal;
  if (mayWait && !claim.aborted) {
    try {
      const query = { since, wait: WAIT_SECONDS };
      return await request("GET", path, { query, signal: AbortSignal.any([signal, claim]) });
    } catch (error) {
      if (!claim.aborted) throw error;
    }
  }
  return request("GET", path, { query: { since }, signal });
}
