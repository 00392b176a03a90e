// What the server offers, so that the table need not know it.

import { read } from "./retry.js";

export async function readPresets(signal) {
  return (await read("/v1/rules", signal)).items;
}

/** Less `random`, which is a baseline for bot authors and no fun to play. */
export async function readLevels(signal) {
  return (await read("/v1/levels", signal)).items.filter((level) => level.id !== "random");
}
