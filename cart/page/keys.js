// Keys go straight to the cart. Pyxel never sees them, so its own Alt shortcuts stay quiet.

import { hasFailed, isRunning, start } from "./cover.js";
import { send, sendPress } from "./events.js";
import { wakeSound } from "./loop.js";
import { forgetTyping, isComposing } from "./typing.js";

const FUNCTION_KEYS = ["F1", "F2", "F4", "F9", "F10"];
const MODIFIER_KEYS = ["Alt", "Shift", "Control"];
// The Psion uses Control with Menu and with Esc.
const CONTROL_KEYS = ["F9", "`", "Escape"];
const BUTTON_KEYS = ["Enter", " ", "Tab"];
const SUPER_KEYS = ["Meta", "Super", "OS"];

// Some browsers leave `metaKey` unset for the Super key of Linux.
let superIsDown = false;

/** @param {KeyboardEvent} event */
function belongsToBrowser(event) {
  if (event.metaKey || superIsDown) return true;
  if (event.getModifierState("AltGraph") || MODIFIER_KEYS.includes(event.key)) return false;
  if (event.ctrlKey) return !CONTROL_KEYS.includes(event.key);
  if (/^F\d+$/.test(event.key)) return event.altKey || !FUNCTION_KEYS.includes(event.key);
  // Shift-Tab is the way out of the game.
  return event.shiftKey && event.key === "Tab";
}

/** @param {KeyboardEvent} event */
function belongsToPage(event) {
  if (document.querySelector("dialog[open]") || hasFailed()) return true;
  return event.target instanceof HTMLButtonElement && BUTTON_KEYS.includes(event.key);
}

/**
 * Listens for an event ahead of all other listeners, which then never hear of it.
 * @param {"keydown" | "keyup" | "keypress"} type
 * @param {(event: KeyboardEvent) => void} [listener]
 */
function intercept(type, listener) {
  /** @param {KeyboardEvent} event */
  const first = (event) => {
    event.stopImmediatePropagation();
    listener?.(event);
  };
  window.addEventListener(type, first, true);
}

function releaseKeys() {
  superIsDown = false;
  send("blur");
}

intercept("keydown", (event) => {
  superIsDown ||= SUPER_KEYS.includes(event.key);
  if (belongsToBrowser(event) || belongsToPage(event) || isComposing(event)) return;
  event.preventDefault();
  if (event.repeat) return;
  wakeSound();
  // Keys pressed while it loads must not be played unseen.
  if (!isRunning()) return start();
  forgetTyping();
  const altGraph = event.getModifierState("AltGraph") && !/Mac/.test(navigator.platform);
  sendPress(event, "down", event.key, event.code, event.keyCode, event.altKey && !altGraph, event.ctrlKey && !altGraph);
});

intercept("keyup", (event) => {
  // Some browsers open their menu bar when Alt comes up.
  if (event.key === "Alt") event.preventDefault();
  // A Mac reports no release of a key that comes up while Command is down.
  if (SUPER_KEYS.includes(event.key)) releaseKeys();
  else send("up", event.code);
});

intercept("keypress");

window.addEventListener("blur", releaseKeys);
