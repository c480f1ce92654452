// The page's own buttons, for the case and the full screen, and the dialogs' way out.

import { byId } from "./dom.js";
import { dropDoublePress, send } from "./events.js";
import { choosePad } from "./pad.js";

const fullScreen = byId("full-screen");

/** @param {boolean} shown */
export function showCase(shown) {
  document.body.classList.toggle("bare", !shown);
  byId("case-label").textContent = shown ? "Hide the case" : "Show the case";
  choosePad();
}

byId("case").addEventListener("click", () => send("case"));

// An iPhone has no full screen for a page, and a frame has one only if it is allowed.
fullScreen.hidden = !document.fullscreenEnabled;

fullScreen.addEventListener("click", () => {
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  change.catch(console.warn);
});

document.addEventListener("fullscreenchange", () => {
  byId("full-screen-label").textContent = document.fullscreenElement ? "Leave full screen" : "Full screen";
});

for (const button of document.querySelectorAll("dialog .close")) {
  button.addEventListener("click", () => {
    button.closest("dialog")?.close();
    dropDoublePress();
  });
}
