// The web table: a client of the public API, and nothing more. It knows no rule of the game.
//
//   api/      talking to the server: requests, retries, the token, following a game
//   play/     turning the server's answers into what the table shows, one event at a time
//   felt/     drawing the table
//   screens/  one module for each page, and dialogs/ for what opens over them
//   ui/       elements, cards and words
//
// This file picks the screen that the address names.

import { server } from "./api/http.js";
import { dailyScreen } from "./screens/daily.js";
import { gameScreen } from "./screens/game.js";
import { problemPage } from "./screens/page.js";
import { reviewScreen } from "./screens/review.js";
import { rulesScreen } from "./screens/rules.js";
import { startScreen } from "./screens/start.js";
import { closeDialog } from "./ui/dialog.js";
import { morph } from "./ui/dom.js";
import { notify, showConnection } from "./ui/notices.js";
import { applySettings } from "./ui/settings.js";

const ROUTES = [
  [/^#\/games\/([\w-]+)\/review/, reviewScreen],
  [/^#\/games\/([\w-]+)/, gameScreen],
  [/^#\/daily\/([\w-]+)/, dailyScreen],
  [/^#\/rules/, rulesScreen],
  [/^/, startScreen],
];

const root = document.querySelector("#screen");
let visit = new AbortController();

async function route() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit; // ends the screen's requests and timers when the player moves on

  function show(title, content) {
    if (signal.aborted) return;
    document.title = title ? `${title} · Oh Hell` : "Oh Hell";
    morph(root, [content]);
  }

  closeDialog();
  root.replaceChildren();
  root.focus();
  const [pattern, screen] = ROUTES.find(([pattern]) => pattern.test(location.hash));
  try {
    await screen({ show, signal }, ...location.hash.match(pattern).slice(1));
  } catch (error) {
    show("Something went wrong", problemPage(error));
    if (!signal.aborted) visit.abort();
  }
}

server.addEventListener("lost", () => showConnection("The connection is lost. Trying again…"));
server.addEventListener("found", () => showConnection(""));
server.addEventListener("forgotten", () => notify("The server no longer knows you, so you start afresh."));
addEventListener("hashchange", route);
applySettings();
route();
