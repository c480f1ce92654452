// The events that wait for the cart's next frame. psion_port/hosts/page/window.py obeys them.

import { wake } from "./loop.js";

/** @typedef {string | number | boolean} Detail */

/** @type {{ name: string, details: Detail[], pressedAt?: number }[]} */
let waiting = [];

/** @param {(typeof waiting)[number]} event */
function enqueue(event) {
  waiting.push(event);
  showBusy(true);
  wake();
}

/**
 * @param {string} name
 * @param {Detail[]} details
 */
export function send(name, ...details) {
  enqueue({ name, details });
}

/**
 * Sends a key, a click or a tap. Its last detail will be its age in seconds, since a busy page hears of it late.
 * @param {Event} press
 * @param {string} name
 * @param {Detail[]} details
 */
export function sendPress(press, name, ...details) {
  enqueue({ name, details, pressedAt: press.timeStamp });
}

/**
 * Sends news that the cart needs to hear only once, however often it comes while the tab is out of sight.
 * @param {string} name
 */
export function sendOnce(name) {
  if (!waiting.some((event) => event.name === name)) send(name);
}

export const eventsAreWaiting = () => waiting.length > 0;

/** Returns the waiting events as JSON, each a list of its name and its details, or "" if there are none. */
export function takeEvents() {
  const now = performance.now();
  const taken = waiting.map(({ name, details, pressedAt }) =>
    pressedAt === undefined ? [name, ...details] : [name, ...details, (now - pressedAt) / 1000],
  );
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
