// Dead keys, input methods and a phone's keyboard work only in a text box, so there is one while the game takes text.

import { byId, touchScreen } from "./dom.js";
import { send } from "./events.js";

// A browser gives this key code to any key that an input method has taken.
const INPUT_METHOD_KEY = 229;

const box = byId("typing", HTMLInputElement);

/**
 * What the box held when the cart was last told.
 * @type {string[]}
 */
let typed = [];
let phoneKeyboard = "text";

/** @param {KeyboardEvent} event */
export function isComposing(event) {
  return event.target === box && (event.isComposing || event.key === "Dead" || event.keyCode === INPUT_METHOD_KEY);
}

export function focusGame() {
  const takesText = document.body.classList.contains("typing");
  (takesText ? box : byId("view")).focus({ preventScroll: true });
}

/** Keeps a phone's keyboard down while the case is shown, since the case's own keys then do the typing. */
export function chooseKeyboard() {
  box.inputMode = document.body.classList.contains("with-pad") ? phoneKeyboard : "none";
}

/**
 * Brings up the box, or takes it away. At other times it would swallow Option-N, and keep a phone's keyboard up.
 * @param {"text" | "numeric" | false} keyboard
 */
export function showTyping(keyboard) {
  const gameHasFocus = document.activeElement?.matches("body, #view, #typing");
  document.body.classList.toggle("typing", Boolean(keyboard));
  phoneKeyboard = keyboard || "text";
  chooseKeyboard();
  forgetTyping();
  if (gameHasFocus && document.hasFocus()) focusGame();
}

export function forgetTyping() {
  box.value = "";
  typed = [];
}

/**
 * Sends the cart the difference from last time, because a phone's keyboard rewrites the whole word as it goes.
 * @param {Event} event
 */
function sendTyping(event) {
  if (event instanceof InputEvent && event.isComposing && !touchScreen.matches) return;
  const now = [...box.value];
  let same = 0;
  while (same < typed.length && typed[same] === now[same]) same++;
  send("text", typed.length - same, now.slice(same).join(""));
  typed = now;
}

box.addEventListener("input", sendTyping);
box.addEventListener("compositionend", sendTyping);
