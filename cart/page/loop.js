// Pyxel draws every frame, changed or not. This stops its loop, and its sound, for as long as nothing will happen.

import { isRunning } from "./cover.js";

const SHORTEST_REST_MS = 40;
// A sleeping computer stops timers, so the machine's clock is looked at this often.
const LONGEST_REST_MS = 60000;
// This is longer than any tune.
const SOUND_MS = 5000;

/** @type {Emscripten | undefined} */
let emscripten;
let resting = false;
let alarm = 0;
let soundAlarm = 0;

/**
 * Takes charge of the loop that the cart has set going, and holds it until the player starts.
 * @param {Emscripten} runtime
 */
export function holdLoop(runtime) {
  emscripten = runtime;
  pause();
}

function pause() {
  emscripten?.pauseMainLoop();
  resting = true;
}

/** @param {number} milliseconds */
export function rest(milliseconds) {
  if (milliseconds < SHORTEST_REST_MS) return;
  pause();
  alarm = setTimeout(wake, Math.min(milliseconds, LONGEST_REST_MS));
}

export function wake() {
  if (!resting || !isRunning() || document.hidden) return;
  clearTimeout(alarm);
  resting = false;
  emscripten?.resumeMainLoop();
}

export function wakeSound() {
  const audio = emscripten?.SDL2?.audioContext;
  if (!audio) return;
  // A browser may refuse either call, as iOS does after a spell in the background. The next key tries again.
  if (audio.state !== "running") audio.resume().catch(console.warn);
  clearTimeout(soundAlarm);
  soundAlarm = setTimeout(() => audio.suspend().catch(console.warn), SOUND_MS);
}

document.addEventListener("visibilitychange", () => (document.hidden && isRunning() ? pause() : wake()));

window.addEventListener("psionstart", () => {
  wakeSound();
  wake();
});
