/** One connection to the server, which mends itself and never gives up. */

// Milliseconds. A crowded server stretches the waits, by its `patience`.
const PING_AFTER = 2500;
const ANSWER_WITHIN = 1200;
const DIAL_FOR = 10_000;
const PROBE_EVERY = 400;
// A closed socket may mean a restart, and then every page calls at once.
const PROBE_CLOSED_EVERY = 800;
const PROBE_FOR = 1600;
const REFUSED_FOR = 10_000;

const TRY_AGAIN_LATER = 1013;
const REPLACED = 4000;

const newSocket = () => new WebSocket(`${location.origin.replace("http", "ws")}/socket`);
/** This module runs first, so that the handshake goes on while the others are downloaded. */
const dialledAhead = [newSocket()];

export class Connection {
  /** @type {WebSocket | null} */ #open = null;
  /** @type {WebSocket | null} */ #opening = null;
  /** Since the last dial. */ #probes = { sent: 0, answered: 0 };
  #patience = 1;
  #awaitsAnswer = false;
  #silenceTimer = 0;
  #dialTimer = 0;
  #probeTimer = 0;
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
    this.ask({ type: "ping" });
  }

  /** @param {object} message One that the server answers, so that silence calls for a new socket. */
  ask(message) {
    if (!this.#open) return this.#opening ? undefined : this.#dial();
    this.send(message);
    if (this.#awaitsAnswer) return;
    this.#awaitsAnswer = true;
    clearTimeout(this.#silenceTimer);
    // The old socket is kept until a new one answers, in case it was only slow.
    this.#silenceTimer = setTimeout(() => {
      this.#dial();
      this.#probe();
    }, ANSWER_WITHIN * this.#patience);
  }

  #dial() {
    this.#hangUp();
    const ahead = dialledAhead.pop();
    const socket = ahead && ahead.readyState <= WebSocket.OPEN ? ahead : newSocket();
    this.#opening = socket;
    this.#dialTimer = setTimeout(() => this.#dial(), DIAL_FOR);
    const greet = () => {
      clearTimeout(this.#probeTimer);
      socket.send(JSON.stringify(this.#hello()));
    };
    if (socket.readyState === WebSocket.OPEN) greet();
    else socket.onopen = greet;
    socket.onmessage = (event) => this.#heard(socket, JSON.parse(event.data));
    socket.onclose = (event) => this.#closed(socket, event.code);
  }

  #hangUp() {
    const abandoned = this.#opening;
    this.#opening = null;
    abandoned?.close();
    clearTimeout(this.#dialTimer);
    this.#probes = { sent: 0, answered: 0 };
  }

  /**
   * Watches for the network's return with plain requests, since a browser delays a page's sockets
   * by seconds once many of them have failed.
   */
  async #probe() {
    clearTimeout(this.#probeTimer);
    const pause = (this.#open ? PROBE_EVERY : PROBE_CLOSED_EVERY) * this.#patience;
    this.#probeTimer = setTimeout(() => this.#probe(), pause * (1 + Math.random() / 2));
    const probes = this.#probes;
    const earlier = probes.sent++;
    if (earlier > 1) this.#onState(false);
    const signal = AbortSignal.timeout(Math.round(PROBE_FOR * this.#patience));
    const response = await fetch("/ping", { cache: "no-store", signal }).catch(() => null);
    if (!response?.ok || probes !== this.#probes) return;
    // If an earlier probe was lost, then so was the socket that set out with it.
    const wasCut = probes.answered++ < earlier;
    if (!this.#opening || (wasCut && this.#opening.readyState === WebSocket.CONNECTING)) {
      this.#dial();
    }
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
    if (message.type === "pong") this.#patience = message.patience;
    this.#hangUp();
    clearTimeout(this.#probeTimer);
    clearTimeout(this.#silenceTimer);
    this.#silenceTimer = setTimeout(() => this.check(), PING_AFTER * this.#patience);
    this.#awaitsAnswer = false;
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
      clearTimeout(this.#silenceTimer);
      if (this.#opening) return;
    } else if (socket !== this.#opening) return;
    this.#hangUp();
    clearTimeout(this.#probeTimer);
    this.#onState(false);
    // Pushed out by this person's newer tabs: it comes back when it is used, so they never fight.
    if (code === REPLACED) return;
    const refused = code === TRY_AGAIN_LATER;
    this.#dialTimer = setTimeout(() => this.#dial(), REFUSED_FOR * (1 + Math.random()));
    if (!refused) this.#probeTimer = setTimeout(() => this.#probe(), PROBE_EVERY * Math.random());
  }
}
