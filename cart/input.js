// Keys and touches go straight to the cart. Pyxel never sees them, so its own Alt shortcuts stay quiet.

const FUNCTION_KEYS = ["F1", "F2", "F4", "F9", "F10"];
const MODIFIER_KEYS = ["Alt", "Shift", "Control"];

function belongsToBrowser(event) {
  if (event.metaKey) return true;
  if (event.getModifierState("AltGraph") || MODIFIER_KEYS.includes(event.key)) return false;
  if (event.ctrlKey) return event.key !== "F9" && event.key !== "`";
  if (/^F\d+$/.test(event.key)) return event.altKey || !FUNCTION_KEYS.includes(event.key);
  // Alt-D is the address bar, and Shift-Tab is the way out of the game.
  return (event.altKey && event.code === "KeyD") || (event.shiftKey && event.key === "Tab");
}

function isComposing(event) {
  return event.target === byId("typing") && (event.isComposing || event.key === "Dead" || event.keyCode === 229);
}

function pressesTheSwitch(event) {
  return event.target === byId("case") && (event.key === "Enter" || event.key === " ");
}

function wakeSound() {
  window.pyxelContext?.pyodide?._module?.SDL2?.audioContext?.resume();
}

function intercept(type, listener) {
  const first = (event) => {
    event.stopImmediatePropagation();
    listener(event);
  };
  window.addEventListener(type, first, true);
}

intercept("keydown", (event) => {
  if (belongsToBrowser(event) || isComposing(event) || pressesTheSwitch(event)) return;
  event.preventDefault();
  if (event.repeat) return;
  // Keys pressed while it loads must not be played unseen.
  if (!isRunning()) return start();
  wakeSound();
  const altGraph = event.getModifierState("AltGraph") && !/Mac/.test(navigator.platform);
  send("down", event.key, event.code, event.keyCode, event.altKey && !altGraph, event.ctrlKey && !altGraph);
});

intercept("keyup", (event) => {
  // Some browsers open their menu bar when Alt comes up.
  if (event.key === "Alt") event.preventDefault();
  send("up", event.code);
});

intercept("keypress", () => {});

window.addEventListener("blur", () => send("blur"));

for (const type of ["input", "compositionend"]) {
  byId("typing").addEventListener(type, (event) => {
    if (event.isComposing) return;
    send("text", event.target.value);
    event.target.value = "";
  });
}

byId("view").addEventListener("pointerdown", (event) => {
  if (event.button !== 0) return;
  event.preventDefault();
  const view = byId("view").getBoundingClientRect();
  const x = Math.floor((event.clientX - view.left) / scale);
  const y = Math.floor((event.clientY - view.top) / scale);
  send("point", part.x + x, part.y + y);
});

byId("view").addEventListener("contextmenu", (event) => event.preventDefault());

for (const type of ["pointerup", "pointercancel"]) {
  window.addEventListener(type, () => {
    send("lift");
    wakeSound();
    if (type === "pointerup") start();
  });
}

byId("case").addEventListener("click", (event) => {
  send("case");
  event.currentTarget.blur();
});

