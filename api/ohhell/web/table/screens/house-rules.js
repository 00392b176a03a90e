// Overriding a preset. The fields start from its own rules, and the server judges what is typed.

import { checkbox, field, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { capital, suitName } from "../ui/words.js";
import { MISSES } from "./table-rules.js";

export function houseRules({ id, rules }) {
  const { hook, must_trump, trump_cycle, scoring } = rules;
  const points = (name) => h("input", { name, value: scoring[name], inputmode: "numeric" });
  const misses = Object.entries(MISSES).map(([miss, words]) => [miss, capital(words)]);
  const fields = h(
    "div.stack",
    { "data-key": id }, // another preset brings fresh fields
    checkbox("The bids may not add up to the tricks", { name: "hook", checked: hook }),
    checkbox("You must trump if you can’t follow suit", { name: "must_trump", checked: must_trump }),
    field("Trumps", select("trump_cycle", trumpChoices(trump_cycle), trump_cycle.join())),
    field(
      "Cards in each hand",
      h("input", { name: "hand_sizes", placeholder: "The usual, or a list: 7 5 3 1" }),
    ),
    h(
      "div.inline",
      field("An exact bid scores", points("bonus")),
      field("Plus, for each trick", points("per_bid")),
    ),
    checkbox("Square the bid first", { name: "squared", checked: scoring.squared }),
    field("A miss scores", select("miss", misses, scoring.miss)),
  );
  const open = document.querySelector(".house-rules")?.open;
  return h("details.house-rules", { open }, h("summary", "House rules"), fields);
}

function trumpChoices(presetCycle) {
  const cycles = new Set(["", presetCycle.join(), "S,H,D,C,none", "S", "none"]);
  const label = (cycle) =>
    capital(cycle.split(",").map(suitName).join(", ")) + (cycle.includes(",") ? "" : " always");
  return [...cycles].map((cycle) => [cycle, cycle ? label(cycle) : "Turn up a card"]);
}

export function readHouseRules(data) {
  const list = (name) =>
    data
      .get(name)
      .split(/[\s,;]+/)
      .filter(Boolean);
  return {
    hook: data.has("hook"),
    must_trump: data.has("must_trump"),
    trump_cycle: list("trump_cycle"),
    hand_sizes: list("hand_sizes").length ? list("hand_sizes") : null,
    scoring: {
      bonus: data.get("bonus"),
      per_bid: data.get("per_bid"),
      squared: data.has("squared"),
      miss: data.get("miss"),
    },
  };
}
