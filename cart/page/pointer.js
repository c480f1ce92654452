// A mouse acts as it is pressed. A finger acts as it lifts, if it was alone and has not moved, so a pinch only zooms.

const SLIP_PIXELS = 10;
const WHEEL_NOTCH_PIXELS = 50;

// Where each finger came down.
const fingers = new Map();
let fingerStrayed = false;
let wheelPixels = 0;

const isMouse = (event) => event.pointerType === "mouse";

function noteDown(event) {
  if (event.isPrimary) fingers.clear();
  fingerStrayed = !event.isPrimary;
  if (!isMouse(event)) fingers.set(event.pointerId, event);
}

function noteMove(event) {
  const down = fingers.get(event.pointerId);
  if (!down) return;
  fingerStrayed ||= Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > SLIP_PIXELS;
}

window.addEventListener("pointerdown", noteDown, true);
window.addEventListener("pointermove", noteMove, true);
window.addEventListener("pointerup", noteMove, true);
window.addEventListener("pointercancel", () => (fingerStrayed = true), true);

for (const type of ["pointerup", "pointercancel"]) {
  window.addEventListener(type, (event) => {
    fingers.delete(event.pointerId);
    send("lift");
  });
}

// At the very end of the touch, so that nothing which the start brings up can take a part of it.
document.querySelector("main").addEventListener("click", () => {
  wakeSound();
  start();
});

byId("view").addEventListener("pointerdown", (event) => {
  if (isMouse(event) && event.button === 0) send("point", ...placeOnCase(event));
});

byId("view").addEventListener("pointerup", (event) => {
  const down = fingers.get(event.pointerId);
  if (down && !fingerStrayed) send("point", ...placeOnCase(down));
});

// A press anywhere but on a control gives the game the keys, inside another site's frame too.
document.querySelector("main").addEventListener("mousedown", (event) => {
  if (event.target.closest("#typing-key")) return;
  event.preventDefault();
  window.focus();
  focusGame();
});

byId("view").addEventListener("contextmenu", (event) => event.preventDefault());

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

byId("view").addEventListener("wheel", turnWheel, { passive: false });
