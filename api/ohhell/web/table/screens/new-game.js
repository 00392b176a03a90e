// The form that creates a game, against bots or for friends.

import { createGame } from "../api/games.js";
import { readPresets } from "../api/menus.js";
import { getStored, setStored } from "../storage.js";
import { action, choices, field, goToGame, optionsOf, select } from "../ui/controls.js";
import { h, morph } from "../ui/dom.js";
import { report } from "../ui/notices.js";
import { count, duration } from "../ui/words.js";
import { houseRulesSection } from "./house-rules.js";
import { nameInput, saveName } from "./profile.js";
import { ruleSentences } from "./table-rules.js";

const OPPONENTS = [
  ["bots", "Against bots"],
  ["friends", "With friends"],
];
const CLOCKS = [
  ["", "No clock"],
  ...[30, 60, 300, 86400].map((seconds) => [seconds, `${duration(seconds)} a move`]),
];

export function newGamePanel(presets, levels, profile, signal) {
  const defaults = { company: "bots", level: "medium", players: presets[0].rules.players };
  let chosen = { ...defaults, ...getStored("newGame") };
  const houseRules = houseRulesSection(draw);
  const choicesPart = h("div.stack", { onchange });
  const name = field("Name to show your friends", nameInput(profile?.name, { required: true }));
  const refusal = h("p.refusal", { role: "alert" });
  const submitButton = h("button.button.primary.large");
  const form = h(
    "form.panel.paper",
    { "aria-label": "New game", onsubmit: action(submit) },
    h("h2", "New game"),
    [choicesPart, name, houseRules.element, refusal, submitButton],
  );

  function onchange() {
    const { company, level, clock, preset, players } = Object.fromEntries(new FormData(form));
    chosen = { company, preset, players, level: level ?? chosen.level, clock: clock ?? chosen.clock };
    setStored("newGame", chosen);
    draw();
    loadPresets().catch(report);
  }

  /** The hands shrink at a large table, so the presets are read again for each number of players. */
  async function loadPresets() {
    const players = Number(form.elements.players.value);
    if (players === chosenPreset().rules.players) return;
    const loaded = await readPresets(signal, players);
    if (players !== Number(form.elements.players.value)) return; // changed again meanwhile
    presets = loaded;
    draw();
  }

  const chosenPreset = () => presets.find(({ id }) => id === chosen.preset) ?? presets[0];

  async function submit() {
    const data = new FormData(form);
    try {
      if (data.has("name")) await saveName(data.get("name"));
      goToGame(await createGame(requestFrom(data, houseRules.rules(chosenPreset()))));
    } catch (problem) {
      refusal.textContent = withFieldLabels(problem, form);
      if (problem.errors?.some(({ field }) => field.startsWith("rules"))) houseRules.element.open = true;
    }
  }

  function draw() {
    const preset = chosenPreset();
    const isSolo = chosen.company === "bots";
    morph(choicesPart, [
      choices("Play", "company", OPPONENTS, chosen.company),
      isSolo ? levelChoice(levels, chosen.level) : field("Clock", select("clock", CLOCKS, chosen.clock)),
      presetChoice(presets, preset, chosen.players, houseRules.rules(preset)),
    ]);
    name.hidden = form.elements.name.disabled = isSolo;
    houseRules.setPreset(preset);
    submitButton.textContent = isSolo ? "Deal" : "Get a link to share";
  }

  draw();
  loadPresets().catch(report);
  return form;
}

function levelChoice(levels, id) {
  const level = levels.find((level) => level.id === id) ?? levels[0];
  const options = optionsOf(levels);
  return h("div.level", choices("Level", "level", options, level.id), h("p.muted", level.description));
}

function presetChoice(presets, preset, players, houseRules) {
  const { id, min_players, max_players } = preset;
  const counts = Array.from({ length: max_players - min_players + 1 }, (_, more) => min_players + more);
  const options = counts.map((number) => [number, number]);
  return h(
    "div.preset",
    h(
      "div.inline",
      field("Game", select("preset", optionsOf(presets), id)),
      field("Players", select("players", options, Math.max(min_players, Math.min(players, max_players)))),
    ),
    h("p.muted", describe(preset, houseRules)),
  );
}

function describe({ description, rules }, houseRules) {
  if (houseRules) {
    const changed = { ...rules, ...houseRules, scoring: { ...rules.scoring, ...houseRules.scoring } };
    return `With your house rules: ${ruleSentences(changed).join(" ")}`;
  }
  const hands = `${count(rules.hand_sizes.length, "hand")} of up to ${Math.max(...rules.hand_sizes)} cards`;
  return `${description} With ${rules.players} players: ${hands}.`;
}

/** The API names a field by its path, as in `rules.scoring.bonus`. A player knows it by its label. */
function withFieldLabels({ message, errors = [] }, form) {
  const faults = errors.map(({ field, detail }) => {
    const name = field.replace(/\[.*/, "").split(".").at(-1);
    const label = form.elements[name]?.labels?.[0]?.firstChild.textContent;
    return label ? `${label}: ${detail}` : detail;
  });
  return faults.join(" ") || message;
}

/** The body of `POST /v1/games`. */
function requestFrom(data, houseRules) {
  const players = Number(data.get("players"));
  const rules = { preset: data.get("preset"), players, ...houseRules };
  if (data.get("company") === "bots") return { rules, level: data.get("level") };
  const seats = Array.from({ length: players }, (_, seat) => ({ kind: seat === 0 ? "player" : "open" }));
  const clock = data.get("clock");
  // A clock already keeps the game going, and a day a move must not be cut short after two minutes.
  return clock ? { rules, seats, turn_seconds: clock, absent_seconds: 0 } : { rules, seats };
}
