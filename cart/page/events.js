// The events that wait for the cart's next frame. psion_port/hosts/page/window.py obeys them.

import { wake } from "./loop.js";

const DOUBLE_PRESS_MS = 500;

/** @typedef {string | number | boolean} Detail */

/** @type {[name: string, ...details: Detail[]][]} */
let waiting = [];
let deafUntil = 0;

/**
 * @param {string} name
 * @param {Detail[]} details
 */
export function send(name, ...details) {
  waiting.push([name, ...details]);
  showBusy(true);
  wake();
}

/**
 * Sends a key, a click or a tap. Its last detail is when it was made, since a busy page hears of it late.
 * @param {Event} press
 * @param {string} name
 * @param {Detail[]} details
 */
export function sendPress(press, name, ...details) {
  if (press.timeStamp < deafUntil) return;
  // In Pyodide, `time.monotonic` counts these same seconds.
  send(name, ...details, press.timeStamp / 1000);
}

/** Keeps the second half of a double press on a dialog's button from the game, which has taken its place. */
export function dropDoublePress() {
  deafUntil = performance.now() + DOUBLE_PRESS_MS;
}

/**
 * Sends news that the cart needs to hear only once, however often it comes while the tab is out of sight.
 * @param {string} name
 */
export function sendOnce(name) {
  if (!waiting.some(([each]) => each === name)) send(name);
}

export const eventsAreWaiting = () => waiting.length > 0;

/** Returns the waiting events as JSON, each a list of its name and its details, or "" if there are none. */
export function takeEvents() {
  const taken = waiting;
  waiting = [];
  return taken.length ? JSON.stringify(taken) : "";
}

/**
 * Tells a host page whether the machine is still answering a press, throwing dice or playing COMPUTER's turn.
 * @param {boolean} busy
 */
export function showBusy(busy) {
  document.body.toggleAttribute("data-busy", busy);
}
