// One sitting at one game: what the table shows now, and what the player can do about it.

import { follow } from "../api/follow.js";
import { gameApi } from "../api/games.js";
import { Playback } from "./playback.js";

// Refusals which mean that the table is showing the past: another move was made, or the seat was lost.
const OUT_OF_DATE = new Set(["stale_version", "token_required", "not_seated"]);

/** Fires `frame` when the game moves on, and `change` whenever there is something new to draw. */
export class Sitting extends EventTarget {
  sending = null; // a move on its way to the server
  #aside = {}; // a hint or a refusal, with the turn that it belongs to
  #playback;
  #signal;

  constructor(game, signal) {
    super();
    this.api = gameApi(game.id, signal);
    this.#signal = signal;
    this.#playback = new Playback(game, () => this.#tell("frame", "change"), signal);
  }

  get game() {
    return this.#playback.frame.game;
  }

  /** The event being shown; null once the table has caught up with the server. */
  get event() {
    return this.#playback.frame.event;
  }

  get isMyTurn() {
    const { you } = this.game;
    return Boolean(you?.legal_bids.length || you?.legal_cards.length);
  }

  get hint() {
    return this.#asideNow.hint;
  }

  get refusal() {
    return this.#asideNow.refusal;
  }

  get #asideNow() {
    return this.isMyTurn && this.#aside.version === this.game.version ? this.#aside : {};
  }

  /** Follows the game until the screen closes, or there can be no more news. */
  async keepUp() {
    const knownVersion = () => this.#playback.latest.version;
    for await (const game of follow(this.game.id, knownVersion, this.#signal)) {
      this.receive(game);
      if (game.status === "abandoned" || game.rematch_id) return;
    }
  }

  async catchUp() {
    this.receive(await this.api.read(this.#playback.latest.version));
  }

  receive(game) {
    this.#playback.receive(game);
  }

  /** A dimmed card is sent like any other: the server's refusal says why it cannot be played. */
  async move(move) {
    if (!this.isMyTurn || this.sending) return;
    const { version } = this.game;
    this.sending = move;
    this.#tell("change");
    try {
      this.receive(await this.api.move(move, version));
    } catch (problem) {
      if (OUT_OF_DATE.has(problem.code)) await this.catchUp();
      else this.#aside = { version, refusal: problem.message };
    } finally {
      this.sending = null;
      this.#tell("change");
    }
  }

  async askForHint() {
    if (!this.isMyTurn) return;
    const { version } = this.game;
    this.#aside = await this.api.advice().then(
      (hint) => ({ version, hint }),
      (problem) => ({ version, refusal: problem.message }),
    );
    this.#tell("change");
  }

  async setAutoplay(autoplay) {
    this.receive(await this.api.setAutoplay(this.game.you.seat, autoplay));
  }

  #tell(...types) {
    for (const type of types) this.dispatchEvent(new Event(type));
  }
}
