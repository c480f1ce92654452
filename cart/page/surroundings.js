// Tells the cart about the browser that it is in: the kind of screen, the wish for less motion, and other tabs.

import { touchScreen } from "./dom.js";
import { send, sendOnce } from "./events.js";

// On a screen this small, the case's keys are too small for a finger.
const SMALL_SCREEN = "(max-width: 599px), (max-height: 499px)";

/**
 * Sends the answer to a media query, now and whenever it changes.
 * @param {MediaQueryList} query
 * @param {string} name
 */
function follow(query, name) {
  const tell = () => send(name, query.matches);
  query.addEventListener("change", tell);
  tell();
}

follow(touchScreen, "touch");
follow(matchMedia("(prefers-reduced-motion)"), "still");
if (touchScreen.matches && matchMedia(SMALL_SCREEN).matches) send("bare");

// A tab that was asleep may have missed another tab's saves, or midnight. This has the machine look again.
document.addEventListener("visibilitychange", () => document.hidden || sendOnce("drive changed"));

window.addEventListener("storage", ({ key }) => {
  if (key?.startsWith("psion-port:")) sendOnce("drive changed");
});
