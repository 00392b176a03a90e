// One request to the API, with the token if there is one.

import { recall, remember } from "../storage.js";

const PATIENCE_SECONDS = 15; // a connection can die without a word

/** Fires `lost` and `found` for the connection, and `forgotten` when the token is refused. */
export const server = new EventTarget();

/** A refusal. `code` is for programs and `message` for people. With no answer at all, `status` is 0. */
export class Problem extends Error {
  constructor({ status, code, detail, errors = [], retryAfter = 0 }) {
    super(detail);
    Object.assign(this, { status, code, errors, retryAfter });
  }
}

let skew = 0;

/** The server's time, which deadlines are set by. This machine's clock may be minutes out. */
export const serverNow = () => Date.now() + skew;

export async function request(method, path, options = {}) {
  const token = recall("token");
  const { response, answer } = await exchange(method, path, token, options);
  if (response.ok) return answer;
  if (answer?.code === "invalid_token") {
    forgetToken(token);
    return request(method, path, options);
  }
  throw new Problem({
    detail: `The server answered ${response.status}. Try again in a moment.`,
    ...answer,
    status: response.status,
    retryAfter: Number(response.headers.get("Retry-After")) || 0,
  });
}

async function exchange(method, path, token, { query = {}, body, signal }) {
  const search = new URLSearchParams(Object.entries(query).filter(([, value]) => value != null));
  const timeout = AbortSignal.timeout(((query.wait ?? 0) + PATIENCE_SECONDS) * 1000);
  try {
    const response = await fetch(search.size ? `${path}?${search}` : path, {
      method,
      headers: {
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(body && { "Content-Type": "application/json" }),
      },
      body: body && JSON.stringify(body),
      cache: "no-store", // or one tab's request queues behind another's long-poll of the same address
      signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
    });
    setClock(response);
    const isJson = response.headers.get("Content-Type")?.includes("json"); // a proxy's error is not
    return { response, answer: isJson && response.status !== 204 ? await response.json() : null };
  } catch {
    signal?.throwIfAborted();
    throw new Problem({ status: 0, detail: "The server cannot be reached. Check your connection." });
  }
}

function setClock(response) {
  const difference = Date.parse(response.headers.get("Date")) - Date.now();
  skew = Math.abs(difference) > 2000 ? difference : 0; // the header has whole seconds only
}

function forgetToken(token) {
  if (recall("token") !== token) return; // another request, or another tab, has seen to it
  remember("token", null);
  server.dispatchEvent(new Event("forgotten"));
}
