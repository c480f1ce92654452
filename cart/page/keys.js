// Keys go straight to the cart. Pyxel never sees them, so its own Alt shortcuts stay quiet.

const FUNCTION_KEYS = ["F1", "F2", "F4", "F9", "F10"];
const MODIFIER_KEYS = ["Alt", "Shift", "Control"];
const BUTTON_KEYS = ["Enter", " ", "Tab"];

// Some browsers leave `metaKey` unset for the Super key of Linux.
let superIsDown = false;
const isSuper = (event) => ["Meta", "Super", "OS"].includes(event.key);

function belongsToBrowser(event) {
  if (event.metaKey || superIsDown) return true;
  if (event.getModifierState("AltGraph") || MODIFIER_KEYS.includes(event.key)) return false;
  if (event.ctrlKey) return event.key !== "F9" && event.key !== "`";
  if (/^F\d+$/.test(event.key)) return event.altKey || !FUNCTION_KEYS.includes(event.key);
  // Alt-D is the address bar, and Shift-Tab is the way out of the game.
  return (event.altKey && event.code === "KeyD") || (event.shiftKey && event.key === "Tab");
}

function belongsToPage(event) {
  if (document.querySelector("dialog[open]") || document.body.dataset.state === "failed") return true;
  return event.target instanceof HTMLButtonElement && BUTTON_KEYS.includes(event.key);
}

function intercept(type, listener) {
  const first = (event) => {
    event.stopImmediatePropagation();
    listener(event);
  };
  window.addEventListener(type, first, true);
}

intercept("keydown", (event) => {
  superIsDown ||= isSuper(event);
  if (belongsToBrowser(event) || belongsToPage(event) || isComposing(event)) return;
  event.preventDefault();
  if (event.repeat) return;
  wakeSound();
  // Keys pressed while it loads must not be played unseen.
  if (!isRunning()) return start();
  forgetTyping();
  const altGraph = event.getModifierState("AltGraph") && !/Mac/.test(navigator.platform);
  send("down", event.key, event.code, event.keyCode, event.altKey && !altGraph, event.ctrlKey && !altGraph);
});

intercept("keyup", (event) => {
  // Some browsers open their menu bar when Alt comes up.
  if (event.key === "Alt") event.preventDefault();
  // A Mac reports no release of a key that comes up while Command is down.
  if (isSuper(event)) releaseKeys();
  else send("up", event.code);
});

intercept("keypress", () => {});

function releaseKeys() {
  superIsDown = false;
  send("blur");
}

window.addEventListener("blur", releaseKeys);
