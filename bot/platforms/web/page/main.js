/** Joins the connection to the table, and the person's presses and keys to both. */
import { runClock } from "./controls.js";
import { byId } from "./dom.js";
import { hello, movedTo, welcomed } from "./identity.js";
import { openLastTrick, openMenu } from "./menu.js";
import { closeSheet, sheetShown, showPage, toast } from "./screens.js";
import { Connection } from "./socket.js";
import { Table } from "./table.js";
import { startMiniApp } from "./telegram.js";
import { learnWords } from "./words.js";

/** @typedef {import("./types.js").Frame} Frame */

/** @type {Map<string, {message: {data: string}, settle: (value?: unknown) => void}>} */
const unanswered = new Map();
const nameBox = /** @type {HTMLInputElement} */ (byId("name"));
const table = new Table(press);
const connection = new Connection(hello, receive, (up) => (byId("offline").hidden = up));
/** @type {Frame | null} */
let newest = null;
let reconnected = false;

/**
 * @param {string} data A button's, or a command with its "/".
 * @param {string} page The id of the page that the button is on; empty for the table.
 */
function press(data, page = "") {
  if (newest?.asks_name && !nameBox.reportValidity()) return Promise.resolve();
  // A second press of what is still on its way is an impatient finger.
  if ([...unanswered.values()].some(({ message }) => message.data === data)) {
    return Promise.resolve();
  }
  const id = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
  const message = { type: "press", id, data, page, name: nameBox.value };
  connection.ask(message);
  return new Promise((settle) => unanswered.set(id, { message, settle }));
}

/** @param {import("./types.js").Message} message */
function receive(message) {
  switch (message.type) {
    case "outdated":
      return location.reload();
    case "welcome":
      reconnected ||= !message.same_socket;
      // A new socket knows nothing of the page that the last one showed.
      if (reconnected && message.pass) closeSheet();
      welcomed(message);
      return learnWords(message);
    case "frame":
      return receiveFrame(message);
    case "page":
      return showPage(
        message.page,
        message.opens,
        message.form,
        (data) => press(data, message.page.id),
      );
    case "notice":
      return toast(message.text);
    case "reply":
      return answered(message.id);
  }
}

/** @param {Frame} frame */
function receiveFrame(frame) {
  const moved = newest && (newest.code !== frame.code || newest.phase !== frame.phase);
  const asked = frame.my_turn && !newest?.my_turn;
  if ((moved && frame.phase !== "over") || (asked && sheetShown() === "last-trick")) closeSheet();
  newest = frame;
  movedTo(frame.code);
  runClock(frame.clock);
  table.show(frame);
  if (frame.my_turn) connection.send({ type: "seen", number: frame.number });
  if (reconnected) resend(frame);
  reconnected = false;
}

/**
 * What the last socket may have lost. A press that the table no longer offers has been made, or
 * has been overtaken; either way it is not sent again.
 * @param {Frame} frame
 */
function resend({ cards, bar, panel }) {
  const offered = [...cards, ...bar.flat(), ...panel.flat()].map(({ data }) => data);
  for (const [id, { message }] of unanswered) {
    if (offered.includes(message.data)) connection.send(message);
    else answered(id);
  }
}

/** @param {string} id */
function answered(id) {
  unanswered.get(id)?.settle();
  unanswered.delete(id);
}

/** @param {boolean} visible */
function tellVisible(visible) {
  connection.send({ type: "visible", visible });
  if (visible) connection.check();
}

document.addEventListener("visibilitychange", () => tellVisible(!document.hidden));
startMiniApp(tellVisible);

byId("menu").onclick = () => table.frame && openMenu(table.frame, press);
byId("last-trick").onclick = () => openLastTrick(table.frame?.scene);
byId("door").onsubmit = (event) => {
  event.preventDefault();
  byId("bar").querySelector("button")?.click();
};

addEventListener("keydown", (event) => {
  const typing = event.target instanceof HTMLInputElement;
  if (typing || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  const key = event.key.toLowerCase();
  if (sheetShown() !== null) return key === "l" && sheetShown() === "last-trick" && closeSheet();
  if (key === "l") openLastTrick(table.frame?.scene);
  else if (key === "escape") table.hand.lift(null);
  else if (/^[1-8]$/.test(key)) table.hand.pressAt(Number(key) - 1);
});
