/** Plays each frame's events in order, and then draws the frame. */
import { card, nameCards, useDeck } from "./art.js";
import { drawControls, drawStatus } from "./controls.js";
import { byId, make } from "./dom.js";
import { drawBanner, drawFelt, drawTrick, lay, stockSpot } from "./felt.js";
import { Hand } from "./hand.js";
import { arrive, fly, pause } from "./motion.js";
import { drawSeats, hushSeats, say, slotOf, slots, spotOf } from "./seats.js";
import { sound } from "./sounds.js";

/** @typedef {import("./types.js").Frame} Frame */
/** @typedef {import("./types.js").TableEvent} TableEvent */

// Milliseconds.
const PLAY = 260, REST = 950, GATHER = 300, DRAW = 300, BETWEEN_CARDS = 55;
const LINES_READ_OUT = 12;

export class Table {
  /** @type {Frame | null} */ frame = null;
  /** @type {Frame[]} */ #waiting = [];
  /** @type {import("./types.js").OwnCard | null} The card on its way to the server. */
  #sent = null;
  #busy = false;
  #press;
  hand = new Hand((own, from) => this.#playOwn(own, from));

  /** @param {(data: string) => Promise<unknown>} press Settles when the server has answered. */
  constructor(press) {
    this.#press = press;
  }

  /** @param {Frame} frame */
  async show(frame) {
    if (frame.events === null) this.#waiting = [];
    this.#waiting.push(frame);
    if (this.#busy) return;
    this.#busy = true;
    try {
      for (let next; (next = this.#waiting.shift());) await this.#playOut(next);
    } finally {
      this.#busy = false;
    }
  }

  /** With frames waiting, everything is still shown, only faster. */
  get #pace() {
    return 1 / (1 + this.#waiting.filter((frame) => frame.events?.length).length);
  }

  /** @param {Frame} frame */
  async #playOut(frame) {
    if (frame.scene) await useDeck(frame.scene.deck);
    nameCards(frame.card_names);
    const sameSeats = this.frame?.scene?.seats.length === frame.scene?.seats.length;
    const events = (sameSeats && frame.events) || [];
    for (const { text } of events) readOut(text);
    const dealt = (frame.events ?? []).findLastIndex(({ kind }) => kind === "dealt");
    const handEnds = events.at(-1)?.kind === "over";
    for (const event of dealt < 0 ? events : events.slice(0, dealt)) {
      await this.#act(event, handEnds, frame.scene?.bottom ?? 0);
    }
    if (dealt >= 0) this.hand.draw([], "");
    const from = stockSpot();
    const fresh = this.#draw(frame);
    if (dealt >= 0) this.#deal(frame, fresh);
    else if (events.length) fresh.forEach((own) => arrive(own, from, DRAW + 80));
  }

  /**
   * @param {TableEvent} event
   * @param {boolean} handEnds Its last trick stays on the felt until the next deal.
   * @param {number} own The seat nearest the viewer.
   */
  async #act({ kind, seat, card: face, says }, handEnds, own) {
    if (seat !== null && says && kind !== "taken") say(seat, says);
    if (kind === "played" && seat !== null) {
      const moved = seat === own && this.#sent;
      const laid = lay(slotOf(seat), face);
      if (moved) return void (this.#sent = null);
      arrive(laid, spotOf(seat), PLAY);
      sound("card");
      if (this.#waiting.length) await pause(PLAY * this.#pace);
    } else if (kind === "taken" && !handEnds) {
      await this.#gather(seat, says);
    } else if (kind === "drew" && seat !== null && seat !== own) {
      fly(card(face), stockSpot(), spotOf(seat), DRAW);
      sound("deal");
      await pause(BETWEEN_CARDS * this.#pace);
    } else if (kind === "swapped" && seat !== null) {
      fly(card(face), stockSpot(), spotOf(seat), 2 * DRAW);
    }
  }

  /**
   * @param {number | null} taker
   * @param {string} verdict
   */
  async #gather(taker, verdict) {
    hushSeats();
    drawStatus(verdict, false);
    await pause(PLAY * this.#pace);
    if (taker !== null) slotOf(taker).classList.add("best");
    await pause(REST * this.#pace);
    const to = taker === null ? byId("corner").getBoundingClientRect() : spotOf(taker);
    for (const slot of slots()) {
      const played = slot.querySelector("img");
      if (played) fly(played, played.getBoundingClientRect(), to, GATHER);
      slot.classList.remove("best");
    }
    sound("gather");
    await pause(GATHER * this.#pace);
  }

  /**
   * @param {Frame} frame
   * @param {HTMLElement[]} own
   */
  #deal({ scene }, own) {
    const seats = scene?.seats ?? [];
    const from = stockSpot();
    const between = BETWEEN_CARDS * Math.min(1, 12 / (seats.length * (seats[0]?.held || 1)));
    seats.forEach(({ held }, seat) => {
      for (let round = 0; round < held; round++) {
        const delay = 1 + (round * seats.length + seat) * between;
        if (seat === scene?.bottom && own[round]) arrive(own[round], from, DRAW, delay);
        else fly(card(null), from, spotOf(seat), DRAW, delay);
        if (!seat) setTimeout(() => sound("deal"), delay);
      }
    });
  }

  /**
   * @param {Frame} frame
   * @param {boolean} isNews
   */
  #draw(frame, isNews = frame.events !== null) {
    const { scene } = frame;
    if (!frame.cards.some(({ data }) => data === this.#sent?.data)) this.#sent = null;
    this.frame = frame;
    byId("room").dataset.phase = frame.phase;
    drawSeats(frame);
    drawFelt(scene);
    drawTrick(scene?.trick ?? null, this.#sent && scene ? scene.bottom : null);
    drawBanner(scene?.banner ?? null, isNews);
    drawControls(frame, this.#press);
    if (this.#sent) drawStatus("", false);
    const held = frame.cards.filter(({ data }) => data !== this.#sent?.data);
    return this.hand.draw(held, scene?.deck ?? "");
  }

  /**
   * The card moves at once. If the server refuses it, it comes back.
   * @param {import("./types.js").OwnCard} own
   * @param {DOMRect} from
   */
  #playOwn(own, from) {
    const { frame } = this;
    if (!frame?.scene || !frame.my_turn || !own.data || this.#sent || this.#busy) return false;
    this.#sent = own;
    this.#press(own.data).then(() => this.#takeBack(own));
    arrive(lay(slotOf(frame.scene.bottom), own.face_down ? null : own.card), from, PLAY);
    sound("card");
    this.hand.lift(null);
    this.#draw(frame, false);
    return true;
  }

  /**
   * A move's frame comes before its answer, so a card that no frame has taken was refused.
   * @param {import("./types.js").OwnCard} own
   */
  #takeBack(own) {
    if (this.#sent !== own || !this.frame?.scene) return;
    if (this.#busy) return void setTimeout(() => this.#takeBack(own), 50);
    this.#sent = null;
    const from = slotOf(this.frame.scene.bottom).getBoundingClientRect();
    for (const back of this.#draw(this.frame, false)) arrive(back, from, PLAY);
  }
}

/** @param {string} text For a screen reader, which follows one region that is never replaced. */
function readOut(text) {
  const log = byId("log");
  if (text) log.append(make("p", "", text));
  if (log.children.length > LINES_READ_OUT) log.firstChild?.remove();
}
