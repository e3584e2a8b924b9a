/** One connection to the server, which mends itself and never gives up. */

const PING_AFTER = 2500; // milliseconds of silence
const ANSWER_WITHIN = 1200;
const RETRY_AFTER = 400;
const REFUSED_FOR = 10_000;
// Tries are short so that a network that returns is found at once; every third is long enough
// for one that is merely slow.
const TRY_FOR = [1400, 1400, 6000];
const TRY_AGAIN_LATER = 1013;
const REPLACED = 4000;

export class Connection {
  /** @type {WebSocket | null} */ #open = null;
  /** @type {WebSocket | null} */ #opening = null;
  #tries = 0;
  #silence = 0;
  #retry = 0;
  #awaitsAnswer = false;
  #hello;
  #onMessage;
  #onState;

  /**
   * @param {() => object} hello
   * @param {(message: import("./types.js").Message) => void} onMessage
   * @param {(connected: boolean) => void} onState
   */
  constructor(hello, onMessage, onState) {
    this.#hello = hello;
    this.#onMessage = onMessage;
    this.#onState = onState;
    addEventListener("online", () => this.#dial());
    addEventListener("focus", () => this.check());
    this.#dial();
  }

  /** @param {object} message Dropped while there is no connection. */
  send(message) {
    if (this.#open?.readyState === WebSocket.OPEN) this.#open.send(JSON.stringify(message));
  }

  /** Finds out now whether the connection still works: a dead one looks open for minutes. */
  check() {
    if (!this.#open) return this.#opening ? undefined : this.#dial();
    if (this.#awaitsAnswer) return;
    this.#awaitsAnswer = true;
    this.send({ type: "ping" });
    clearTimeout(this.#silence);
    // The old socket is kept until a new one answers, in case it was only slow.
    this.#silence = setTimeout(() => this.#dial(), ANSWER_WITHIN);
  }

  #dial() {
    this.#stopDialling();
    if (this.#tries) this.#onState(false);
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/socket`);
    this.#opening = socket;
    this.#retry = setTimeout(() => this.#dial(), TRY_FOR[this.#tries++ % TRY_FOR.length]);
    socket.onopen = () => {
      // A hello may spend a personal link, so its answer is worth a longer wait.
      clearTimeout(this.#retry);
      this.#retry = setTimeout(() => this.#dial(), Math.max(...TRY_FOR));
      socket.send(JSON.stringify(this.#hello()));
    };
    socket.onmessage = (event) => this.#heard(socket, JSON.parse(event.data));
    socket.onclose = (event) => this.#closed(socket, event.code);
  }

  #stopDialling() {
    const abandoned = this.#opening;
    this.#opening = null;
    abandoned?.close();
    clearTimeout(this.#retry);
  }

  /**
   * @param {WebSocket} socket
   * @param {import("./types.js").Message} message
   */
  #heard(socket, message) {
    if (socket === this.#opening) {
      this.#open?.close();
      [this.#open, this.#opening] = [socket, null];
    }
    if (socket !== this.#open) return;
    this.#stopDialling();
    this.#tries = 0;
    this.#awaitsAnswer = false;
    clearTimeout(this.#silence);
    this.#silence = setTimeout(() => this.check(), PING_AFTER);
    this.#onState(true);
    this.#onMessage(message);
  }

  /**
   * @param {WebSocket} socket
   * @param {number} code
   */
  #closed(socket, code) {
    if (socket === this.#open) {
      this.#open = null;
      clearTimeout(this.#silence);
      this.#onState(false);
      if (this.#opening) return;
    } else if (socket !== this.#opening) return;
    this.#stopDialling();
    // Pushed out by this person's newer tabs: it comes back when it is used, so they never fight.
    if (code === REPLACED) return;
    const pause = code === TRY_AGAIN_LATER ? REFUSED_FOR : RETRY_AFTER;
    this.#retry = setTimeout(() => this.#dial(), pause * (1 + Math.random()));
  }
}
