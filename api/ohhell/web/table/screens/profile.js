// The player's name and record.

import { forgetMe, signIn } from "../api/player.js";
import { recall, remember } from "../storage.js";
import { action, button, field, go } from "../ui/controls.js";
import { confirmFirst } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { notify } from "../ui/notices.js";
import { percent } from "../ui/words.js";

/** What is typed here goes to the server with the next `signIn`, so no game begins under the old name. */
export function nameForm(submitButton, submit, placeholder = "Guest") {
  const oninput = ({ target }) => remember("name", target.value);
  const input = h("input", {
    value: recall("name"),
    placeholder,
    maxlength: 40,
    autocomplete: "nickname",
    oninput,
  });
  return h("form.inline", { onsubmit: action(submit) }, field("Your name", input), submitButton);
}

export function profilePanel(profile) {
  const save = async () => notify(`You are ${(await signIn()).name}.`);
  return h(
    "section.panel.paper",
    { "aria-label": "You" },
    nameForm(h("button.button", "Save"), save, profile?.name),
    profile?.games > 0 && record(profile),
    h(
      "p.muted",
      "No account: this browser remembers you. ",
      profile && button("Forget me", confirmForgetting, { class: { plain: true } }),
    ),
  );
}

function record({ games, wins, exact_rate, daily_streak }) {
  const figures = {
    Games: games,
    Wins: wins,
    "Bids made": percent(exact_rate),
    "Daily streak": daily_streak,
  };
  return h(
    "dl.record",
    Object.entries(figures).map(([label, value]) => h("div", h("dt", label), h("dd", value))),
  );
}

function confirmForgetting() {
  const consequence = "Your name, record and ranks will be deleted for good. Bots will finish your games.";
  confirmFirst("Forget me", consequence, () => forgetMe().then(() => go("#/")));
}
