// The table's menu: settings, this game's rules, and ways to stop playing.

import { KEYS } from "../felt/keyboard.js";
import { invitation } from "../screens/invitation.js";
import { tableRules } from "../screens/table-rules.js";
import { button, go, linkButton } from "../ui/controls.js";
import { closeDialog, confirmFirst, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { settingsForm } from "../ui/settings.js";

export function openMenu(sitting) {
  const { game } = sitting;
  openDialog(
    "Menu",
    settingsForm(),
    h("div.buttons", linkButton("How to play", "#/rules"), game.you && waysOut(sitting)),
    h("h3", "At this table"),
    tableRules(game),
    invitation(game, "A link for spectators"),
    h("h3.keys", "Keys"),
    h(
      "dl.keys",
      KEYS.map(([key, does]) => [h("dt", h("kbd", key)), h("dd", does)]),
    ),
  );
}

function waysOut(sitting) {
  const { seats, you, daily } = sitting.game;
  // With nobody left to wait for, the server plays the rest of the game at once.
  const hasCompany = seats.some(
    ({ kind, autoplay }, seat) => kind === "player" && !autoplay && seat !== you.seat,
  );
  const consequence = hasCompany
    ? "A bot will play for you. You can come back and take your seat again."
    : `A bot will finish the game for you at once.${daily?.ranked ? " This Daily will not be ranked." : ""} ` +
      "To carry on later instead, just close the page.";

  function stepAway() {
    closeDialog();
    return sitting.setAutoplay(true);
  }

  async function leave() {
    await sitting.api.leave(you.seat);
    go("#/");
  }

  return [
    hasCompany && !seats[you.seat].autoplay && button("Autoplay", stepAway),
    button("Leave the game", () => confirmFirst("Leave the game", consequence, leave)),
  ];
}
