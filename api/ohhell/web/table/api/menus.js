// The presets and the bots' levels, as the server lists them.

import { read } from "./retry.js";

export async function readPresets(signal) {
  return (await read("/v1/rules", signal)).items;
}

/** Without `random`, which is a baseline for bot authors and no fun to play. */
export async function readLevels(signal) {
  return (await read("/v1/levels", signal)).items.filter((level) => level.id !== "random");
}
