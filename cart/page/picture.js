// Shows Pyxel's canvas as large as there is room for: enlarged by a whole number, then shrunk smoothly to fit.

import { fail } from "./cover.js";
import { byId } from "./dom.js";

const PICTURE_LOST = "The browser took the game's picture away. Reload this page to go on from your last saved move.";

const pyxelCanvas = byId("canvas", HTMLCanvasElement);
const picture = byId("picture", HTMLCanvasElement);
// Pyxel's own canvas can be read only in the frame that drew it.
const lastFrame = document.createElement("canvas");

// This part of Pyxel's canvas is shown: the case, or the LCD alone. It is empty until the cart names one.
let shownPart = new DOMRect();

/** @param {[x: number, y: number, width: number, height: number]} part */
export function showPart(part) {
  shownPart = new DOMRect(...part);
  layOut();
}

/** Copies the frame that Pyxel has just drawn. */
export function takePicture() {
  const { width, height } = pyxelCanvas;
  if (lastFrame.width !== width) Object.assign(lastFrame, { width, height });
  lastFrame.getContext("2d")?.drawImage(pyxelCanvas, 0, 0);
  paint();
}

function paint() {
  const pen = picture.getContext("2d");
  if (!pen) return fail(PICTURE_LOST);
  const { x, y, width, height } = shownPart;
  pen.imageSmoothingEnabled = false;
  pen.drawImage(lastFrame, x, y, width, height, 0, 0, picture.width, picture.height);
}

function layOut() {
  const { width, height } = shownPart;
  if (!width) return;
  const stage = byId("stage").getBoundingClientRect();
  const ratio = window.devicePixelRatio;
  const scale = Math.min(stage.width / width, stage.height / height);
  const onDevicePixels = (/** @type {number} */ length) => `${Math.round(length * ratio) / ratio}px`;
  Object.assign(byId("view").style, {
    left: onDevicePixels((stage.width - width * scale) / 2),
    top: onDevicePixels((stage.height - height * scale) / 2),
    width: onDevicePixels(width * scale),
    height: onDevicePixels(height * scale),
  });
  const whole = Math.max(Math.ceil(scale * ratio - 0.001), 1);
  Object.assign(picture, { width: width * whole, height: height * whole });
  paint();
}

/**
 * Returns the x and y of the case's pixel that is under the pointer.
 * @param {PointerEvent} event
 */
export function placeOnCase({ clientX, clientY }) {
  const view = byId("view").getBoundingClientRect();
  return [
    shownPart.x + Math.floor(((clientX - view.left) / view.width) * shownPart.width),
    shownPart.y + Math.floor(((clientY - view.top) / view.height) * shownPart.height),
  ];
}

new ResizeObserver(layOut).observe(byId("stage"));
// A move to another screen changes the density alone.
window.addEventListener("resize", layOut);
pyxelCanvas.addEventListener("webglcontextlost", () => fail(PICTURE_LOST));
