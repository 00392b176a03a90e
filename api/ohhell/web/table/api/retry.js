// Asking until the server answers. Only for requests that are safe to repeat.

import { sleep } from "../sleep.js";
import { request, server } from "./http.js";

const PASSING = new Set([0, 429, 502, 503, 504]);
const LONGEST_PAUSE = 4000;

const struggling = new Set();

/** Calls `attempt(failures)` until it succeeds, is refused for good, or `signal` aborts. */
export async function persist(attempt, signal) {
  try {
    for (let failures = 0; ; failures++) {
      try {
        return await attempt(failures);
      } catch (problem) {
        if (!PASSING.has(problem.status)) throw problem;
        if (failures > 0) struggle(attempt); // one blip is not worth a mention
        // Jittered, so that a restarted server is not met by every table at once.
        const backoff = Math.min(250 * 2 ** failures, LONGEST_PAUSE) * (0.5 + Math.random() / 2);
        await sleep(Math.max(backoff, problem.retryAfter * 1000), signal);
      }
    }
  } finally {
    if (struggling.delete(attempt) && !struggling.size) server.dispatchEvent(new Event("found"));
  }
}

function struggle(attempt) {
  if (!struggling.size) server.dispatchEvent(new Event("lost"));
  struggling.add(attempt);
}

export function insist(method, path, options = {}) {
  return persist(() => request(method, path, options), options.signal);
}

export const read = (path, signal, query) => insist("GET", path, { query, signal });
