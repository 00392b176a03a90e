// A game's screen: the lobby, then the table, then the result.

import { gameApi } from "../api/games.js";
import { readLevels } from "../api/menus.js";
import { read } from "../api/retry.js";
import { keepFocus, listenToKeys } from "../felt/keyboard.js";
import { table } from "../felt/table.js";
import { commentOn } from "../play/commentary.js";
import { Sitting } from "../play/sitting.js";
import { linkButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { announce, report } from "../ui/notices.js";
import { lobby } from "./lobby.js";
import { page } from "./page.js";
import { result } from "./result.js";

export async function gameScreen({ show, signal }, id) {
  const [game, levels] = await Promise.all([gameApi(id, signal).read(), readLevels(signal)]);
  const sitting = new Sitting(game, signal);
  let ending = null; // what the result needs besides the Game: asked for once, when the game is over

  function draw() {
    const { status } = sitting.game;
    if (status === "waiting") show("Waiting for players", lobby(sitting, levels));
    else if (status === "abandoned") show("Called off", calledOff());
    else if (status === "finished") drawResult().catch(report);
    else show(sitting.isMyTurn ? "Your turn" : "", table(sitting));
    keepFocus();
  }

  async function drawResult() {
    ending ??= readEnding(sitting, signal);
    const [{ hands }, board] = await ending;
    show("Result", result(sitting, hands, board));
  }

  sitting.addEventListener("change", draw);
  sitting.addEventListener("frame", () => {
    const comment = commentOn(sitting.event, sitting.game);
    if (comment) announce(comment);
  });
  listenToKeys(sitting, signal);
  const ticking = setInterval(() => sitting.game.deadline && draw(), 500);
  draw();
  await sitting.keepUp().finally(() => clearInterval(ticking));
}

function readEnding({ api, game }, signal) {
  const board = game.daily && read(`/v1/daily/${game.daily.date}/leaderboard`, signal, { limit: 1 });
  return Promise.all([api.scorepad(), board]);
}

function calledOff() {
  return page(
    "This game was called off",
    h("p", "It will not be played."),
    h("div.buttons", linkButton("Start screen", "#/")),
  );
}
