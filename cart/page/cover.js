// The card that stands in for the machine while it loads, waits for the player, or has failed.

import { byId, touchScreen } from "./dom.js";

const SLOW = "Still loading. The connection may be slow or down.";
const PATIENCE_MS = 15000;

let playerIsHere = false;
let slowAlarm = 0;

/** @typedef {"loading" | "ready" | "running" | "failed"} State */

const state = () => /** @type {State} */ (document.body.dataset.state);
export const isRunning = () => state() === "running";
export const hasFailed = () => state() === "failed";

/** @param {State} newState */
function setState(newState, text = "") {
  if (hasFailed()) return;
  document.body.dataset.state = newState;
  // A screen reader would say the same words again.
  if (byId("status").textContent !== text) byId("status").textContent = text;
}

/**
 * Shows that the loading has moved on. If it then stands still for long, the player is told.
 * @param {boolean} allHasCome
 */
export function showLoading(allHasCome) {
  if (state() !== "loading") return;
  setState("loading", allHasCome ? "Starting…" : "Loading…");
  clearTimeout(slowAlarm);
  if (!allHasCome) slowAlarm = setTimeout(() => state() === "loading" && setState("loading", SLOW), PATIENCE_MS);
}

/**
 * Ends the game with a message. The first message stays, since later failures only follow from it.
 * @param {string} text
 * @param {unknown} [cause]
 */
export function fail(text, cause) {
  if (cause) console.error(cause);
  setState("failed", text);
}

/** Ends the game with the message that support.js also gives. */
export function failAsTooOld() {
  fail(byId("status").dataset.tooOld ?? "");
}

/** Waits for a key or a touch, without which a browser allows no sound. One that came during the loading counts. */
export function offerStart() {
  setState("ready", touchScreen.matches ? "Touch to start" : "Press any key to start");
  window.dispatchEvent(new Event("psionready"));
  if (playerIsHere) start();
}

/** Starts the machine, or has it start as soon as it is loaded. */
export function start() {
  playerIsHere = true;
  if (state() !== "ready") return;
  setState("running");
  window.dispatchEvent(new Event("psionstart"));
}

showLoading(false);
byId("reload").addEventListener("click", () => location.reload());
