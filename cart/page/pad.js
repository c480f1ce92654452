// The touch pad: a real button for each command of whatever is on top. It takes the place of the case's keys.

import { element, touchScreen } from "./dom.js";
import { sendPress } from "./events.js";
import { fingerHasStrayed } from "./pointer.js";
import { chooseKeyboard, forgetTyping } from "./typing.js";

/**
 * The cart's `PadButton`.
 * @typedef {object} PadButton
 * @property {string} name
 * @property {string} label
 * @property {string} group
 * @property {number} face The die that it shows, or 0.
 * @property {string} value
 * @property {boolean} on
 * @property {boolean} advised
 * @property {boolean} enabled
 */

/** @type {Record<string, string>} */
const ARROWS = { Left: "←", Up: "↑", Down: "↓", Right: "→" };
// For each face, these cells of a three by three grid have a pip.
const PIPS = ["", "5", "37", "357", "1379", "13579", "134679"];

/** Shows the pad on a touch screen whose case is hidden. */
export function choosePad() {
  document.body.classList.toggle("with-pad", touchScreen.matches && document.body.classList.contains("bare"));
  chooseKeyboard();
}

/** @param {PadButton[]} buttons */
export function showPad(buttons) {
  // The style sheets arrange the pad by the groups that it has.
  document.body.dataset.groups = [...new Set(buttons.map((button) => button.group))].join(" ");
  for (const group of document.querySelectorAll("[data-group]")) {
    const wanted = buttons.filter((button) => button.group === group.getAttribute("data-group"));
    // A key that stays is not made anew, so it keeps the focus, and a finger that is on it.
    const old = new Map([...group.querySelectorAll("button")].map((key) => [key.dataset.name, key]));
    const keys = wanted.map((button) => dress(old.get(button.name) ?? newKey(button.name), button));
    for (const key of old.values()) if (!keys.includes(key)) key.remove();
    for (const [place, key] of keys.entries()) {
      if (group.children[place] !== key) group.insertBefore(key, group.children[place] ?? null);
    }
  }
}

/** @param {string} name */
function newKey(name) {
  const key = element("button");
  key.type = "button";
  key.dataset.name = name;
  key.addEventListener("click", (event) => {
    const byPointer = event.detail > 0;
    if (byPointer && fingerHasStrayed()) return;
    const { x, y } = byPointer ? event : key.getBoundingClientRect();
    forgetTyping();
    sendPress(event, "tap", name, Math.round(x), Math.round(y));
  });
  return key;
}

/**
 * Gives a key the words and the state of its button.
 * @param {HTMLButtonElement} key
 * @param {PadButton} button
 */
function dress(key, button) {
  const look = JSON.stringify(button);
  if (key.dataset.look === look) return key;
  key.dataset.look = look;
  const { label, group, face, value, on, advised, enabled } = button;
  const legend = group === "arrow" ? (ARROWS[label] ?? label) : label;
  key.dataset.label = label;
  if (group === "key") key.style.gridArea = button.name;
  key.replaceChildren(face ? dieFace(face) : element("span", legend));
  if (value) key.append(" ", element("b", value));
  // A box is lit as a hint, where any other key is lit because it is down.
  const hinted = on && group === "box";
  const spoken = [`${label} ${value}`.trim(), face, hinted && "suggested", advised && "the coach's choice"];
  key.setAttribute("aria-label", spoken.filter(Boolean).join(", "));
  if ((on && !hinted) || group === "die") key.setAttribute("aria-pressed", String(on));
  else key.removeAttribute("aria-pressed");
  key.classList.toggle("on", on);
  key.classList.toggle("advised", advised);
  key.disabled = !enabled;
  return key;
}

/** @param {number} face */
function dieFace(face) {
  const die = element("span", "", "face");
  for (const cell of "123456789") die.append(element("i", "", PIPS[face].includes(cell) ? "pip" : ""));
  return die;
}

touchScreen.addEventListener("change", choosePad);
