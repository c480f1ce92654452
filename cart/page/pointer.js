// A mouse acts as it is pressed. A finger acts as it lifts, if it was alone and has not moved, so a pinch only zooms.

import { isRunning, start } from "./cover.js";
import { byId } from "./dom.js";
import { send, sendPress } from "./events.js";
import { wakeSound } from "./loop.js";
import { placeOnCase } from "./picture.js";
import { focusGame } from "./typing.js";

const LEFT_BUTTON = 0;
const RIGHT_BUTTON = 2;
const SLIP_PIXELS = 10;
const WHEEL_NOTCH_PIXELS = 50;

const view = byId("view");

/**
 * Where each finger came down, by its id.
 * @type {Map<number, PointerEvent>}
 */
const fingers = new Map();
let strayed = false;
let wheelPixels = 0;

/** Says whether the latest touch moved, or had a second finger. */
export const fingerHasStrayed = () => strayed;

/** @param {PointerEvent} event */
function noteDown(event) {
  if (event.isPrimary) fingers.clear();
  strayed = !event.isPrimary;
  if (event.pointerType !== "mouse") fingers.set(event.pointerId, event);
}

/** @param {PointerEvent} event */
function noteMove(event) {
  const down = fingers.get(event.pointerId);
  if (!down) return;
  strayed ||= Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > SLIP_PIXELS;
}

function noteCancel() {
  strayed = true;
}

/** @param {PointerEvent} event */
function lift(event) {
  fingers.delete(event.pointerId);
  if (isRunning()) send("lift");
}

/** @param {PointerEvent} event */
function pressMenu(event) {
  sendPress(event, "down", "F9", "F9", 0, false, false);
  send("up", "F9");
}

/** @param {WheelEvent} event */
function turnWheel(event) {
  // With Control it zooms, as does a pinch on a touchpad.
  if (event.ctrlKey) return;
  event.preventDefault();
  const inPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
  wheelPixels += inPixels ? event.deltaY : Math.sign(event.deltaY) * WHEEL_NOTCH_PIXELS;
  if (Math.abs(wheelPixels) < WHEEL_NOTCH_PIXELS) return;
  send("wheel", -Math.sign(wheelPixels));
  wheelPixels = 0;
}

// These four listen ahead of the view and the pad, and the next two after them.
window.addEventListener("pointerdown", noteDown, true);
window.addEventListener("pointermove", noteMove, true);
window.addEventListener("pointerup", noteMove, true);
window.addEventListener("pointercancel", noteCancel, true);
window.addEventListener("pointerup", lift);
window.addEventListener("pointercancel", lift);

view.addEventListener("pointerdown", (event) => {
  if (event.pointerType !== "mouse") return;
  if (event.button === LEFT_BUTTON) sendPress(event, "point", ...placeOnCase(event));
  if (event.button === RIGHT_BUTTON) pressMenu(event);
});

view.addEventListener("pointerup", (event) => {
  const down = fingers.get(event.pointerId);
  if (down && !strayed) sendPress(event, "point", ...placeOnCase(down));
});

view.addEventListener("contextmenu", (event) => event.preventDefault());
view.addEventListener("wheel", turnWheel, { passive: false });

// The start comes at the very end of a touch, so that nothing which it brings up can take a part of that touch.
byId("main").addEventListener("click", () => {
  wakeSound();
  start();
});

// A press anywhere but on the text box gives the game the keys, inside another site's frame too.
byId("main").addEventListener("mousedown", (event) => {
  if (event.composedPath().includes(byId("typing-key"))) return;
  event.preventDefault();
  window.focus();
  focusGame();
});
