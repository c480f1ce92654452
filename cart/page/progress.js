// The progress bar. It counts the bytes that have come, and then the steps of starting Python that are done.

import { showLoading } from "./cover.js";
import { byId } from "./dom.js";
import { BUILD } from "./settings.js";

// The bytes fill this much of the bar, and the steps the rest.
const BYTES_SHARE = 0.6;
// A tab that is out of sight never paints.
const PAINT_PATIENCE_MS = 50;
// Waiting for a paint costs a frame, so quick steps share one.
const BETWEEN_PAINTS_MS = 300;
const WATCH_MS = 100;

const bar = byId("progress", HTMLProgressElement);
const totalBytes = Object.values(BUILD.sizes).reduce((sum, size) => sum + size);

/** @type {Map<string, number>} */
const arrived = new Map();
let stepsShare = 0;
let paintedAt = 0;

function show() {
  const bytes = [...arrived.values()].reduce((sum, size) => sum + size, 0);
  const value = (BYTES_SHARE * bytes) / totalBytes + (1 - BYTES_SHARE) * stepsShare;
  if (value <= bar.value) return;
  bar.value = value;
  showLoading(bytes === totalBytes);
}

/**
 * Notes how much of one part has come so far. Infinity stands for all of it.
 * @param {string} name
 * @param {number} bytes
 */
export function noteBytes(name, bytes) {
  // Another release of Pyxel has parts of other sizes, and may have other parts.
  arrived.set(name, Math.min(bytes, BUILD.sizes[name] ?? 0));
  show();
}

/**
 * Notes how much of the start is done, and lets the browser paint that before the next step holds it up.
 * @param {number} share From 0 to 1.
 */
export async function noteSteps(share) {
  stepsShare = share;
  show();
  if (document.hidden || performance.now() < paintedAt + BETWEEN_PAINTS_MS) return;
  await new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, PAINT_PATIENCE_MS);
  });
  paintedAt = performance.now();
}

/** Counts the parts that are inside this page, whose text grows as the page itself arrives. */
function watchPage() {
  for (const part of document.querySelectorAll("script[data-part]")) {
    const length = [...part.childNodes].reduce((sum, text) => sum + /** @type {Text} */ (text).length, 0);
    // Base64 takes four letters for three bytes.
    noteBytes(part.id, (length * 3) / 4);
  }
  if (document.readyState === "loading") setTimeout(watchPage, WATCH_MS);
}

document.addEventListener("DOMContentLoaded", watchPage);
watchPage();
