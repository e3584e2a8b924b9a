/** What stands round the cards: the status and its clock, notes, buttons, and the name box. */
import { byId, fill, make } from "./dom.js";
import { scoreSheet } from "./felt.js";
import { buttonRows, paragraphs, textBox } from "./screens.js";
import { showTimeLeft } from "./seats.js";
import { sound } from "./sounds.js";
import { word } from "./words.js";

/** @typedef {import("./types.js").Frame} Frame */

// A button that has only just appeared was not aimed at.
const TOO_SOON = 350;
const HURRY = 15; // seconds

let wasMyTurn = false;
let ticking = 0;

/**
 * @param {Frame} frame
 * @param {(data: string) => void} onPress
 */
export function drawControls(frame, onPress) {
  const { scene, story, notes, cards } = frame;
  byId("title").textContent = scene?.title ?? "Carteado";
  byId("menu").hidden = !frame.menu.length;
  byId("door").hidden = !frame.asks_name;
  /** @type {HTMLInputElement} */ (byId("name")).required = frame.asks_name === "required";
  fill(byId("notes"), notes, () => notes.map((note) => make("p", "", note)));
  const sheet = cards.length ? [] : scene?.sheet ?? [];
  fill(
    byId("story"),
    [story, sheet],
    () => [sheet.length > 0 && scoreSheet(sheet), ...paragraphs(story)],
  );
  byId("story").tabIndex = story.length ? 0 : -1;
  drawButtons(byId("bar"), frame.bar, onPress, false);
  drawButtons(byId("panel"), frame.panel, onPress, frame.talking);
  drawStatus(frame.status, frame.my_turn);
}

/**
 * @param {HTMLElement} element
 * @param {import("./types.js").Button[][]} rows
 * @param {(data: string) => void} onPress
 * @param {boolean} talking
 */
function drawButtons(element, rows, onPress, talking) {
  const buttons = () => [...element.querySelectorAll("button")];
  const before = buttons().map((button) => button.textContent);
  const focused = buttons().find((button) => button === document.activeElement)?.textContent;
  const typing = element.querySelector("form");
  const wasTyping = typing?.contains(document.activeElement);
  const changed = fill(element, [rows, talking], () => [
    talking &&
    (typing ?? textBox({ title: word("remark"), command: "say", text: "", limit: 140 }, onPress)),
    ...buttonRows(rows, onPress),
  ]);
  if (!changed) return;
  if (wasTyping) typing?.querySelector("input")?.focus();
  for (const button of buttons()) {
    if (button.textContent === focused) button.focus();
    if (before.includes(button.textContent) || !before.length) continue;
    button.disabled = true;
    setTimeout(() => (button.disabled = false), TOO_SOON);
  }
}

/**
 * @param {string} status
 * @param {boolean} myTurn
 */
export function drawStatus(status, myTurn) {
  fill(byId("status"), status, () => [status]);
  byId("room").classList.toggle("my-turn", myTurn);
  document.title = myTurn ? `🔔 ${status}` : byId("title").textContent;
  if (myTurn && !wasMyTurn) sound("turn");
  wasMyTurn = myTurn;
}

/**
 * Counts down from when a frame arrived, so that the phone's own time does not matter.
 * @param {Frame["clock"]} clock
 */
export function runClock(clock) {
  const endsAt = performance.now() + (clock?.left ?? 0) * 1000;
  function tick() {
    const left = Math.max(0, (endsAt - performance.now()) / 1000);
    byId("me").dataset.left = clock ? timeLeft(left) : "";
    byId("me").classList.toggle("hurry", Boolean(clock) && left <= HURRY);
    if (clock) showTimeLeft(left / clock.length);
  }
  clearInterval(ticking);
  if (clock) ticking = setInterval(tick, 500);
  tick();
}

/** @param {number} seconds */
function timeLeft(seconds) {
  const whole = Math.ceil(seconds);
  const two = (/** @type {number} */ part) => String(Math.floor(part)).padStart(2, "0");
  if (whole < 3600) return `${Math.floor(whole / 60)}:${two(whole % 60)}`;
  return `${Math.floor(whole / 3600)}:${two((whole % 3600) / 60)}:${two(whole % 60)}`;
}
