// The card that stands in for the machine while it loads, waits for the player, or has failed.

const isRunning = () => document.body.dataset.state === "running";

const NO_WEBGL =
  "The game could not start, because it needs WebGL, which is switched off or missing in this browser. " +
  "Switch on hardware acceleration, or try another browser.";
const DAMAGED = "The game could not start, because this page is damaged or cut short. Reload it, or get a new copy.";
const CANNOT_START = "The game could not start in this browser. Reload this page, or try a newer browser.";
const STOPPED = "The game has stopped because of an error. Reload this page to go on from your last saved move.";
const PICTURE_LOST = "The browser took the game's picture away. Reload this page to go on from your last saved move.";
const SLOW = "Still loading. The connection may be slow or down.";
const PATIENCE_MS = 30000;

let playerIsHere = false;

function setState(state, text = "") {
  if (document.body.dataset.state === "failed") return;
  document.body.dataset.state = state;
  byId("status").textContent = text;
}

function fail(text, cause) {
  if (cause) console.error(cause);
  setState("failed", text);
}

// A browser allows sound only after a key or a touch. One that came during the loading counts.
function offerStart() {
  setState("ready", touchScreen.matches ? "Touch to start" : "Press any key to start");
  if (playerIsHere) start();
}

function start() {
  playerIsHere = true;
  if (document.body.dataset.state !== "ready") return;
  setState("running");
  window.dispatchEvent(new Event("psionstart"));
  wakeSound();
  wake();
}

setTimeout(() => document.body.dataset.state === "loading" && setState("loading", SLOW), PATIENCE_MS);
byId("reload").addEventListener("click", () => location.reload());
