// Pyxel draws every frame, changed or not. This stops its loop, and its sound, for as long as nothing will happen.

const SHORTEST_REST_MS = 40;
// A sleeping computer stops timers, so the machine's clock is looked at this often.
const LONGEST_REST_MS = 60000;
// Longer than any tune.
const SOUND_MS = 5000;

let emscripten = null;
let resting = false;
let alarm = 0;
let soundAlarm = 0;

function pause() {
  emscripten.pauseMainLoop();
  resting = true;
}

function rest(milliseconds) {
  if (milliseconds < SHORTEST_REST_MS) return;
  pause();
  alarm = setTimeout(wake, Math.min(milliseconds, LONGEST_REST_MS));
}

function wake() {
  if (!resting || !isRunning() || document.hidden) return;
  clearTimeout(alarm);
  resting = false;
  emscripten.resumeMainLoop();
}

document.addEventListener("visibilitychange", () => (document.hidden && isRunning() ? pause() : wake()));

// A browser may refuse either call, as iOS does after a spell in the background. The next key tries again.
function wakeSound() {
  const audio = emscripten?.SDL2?.audioContext;
  if (!audio) return;
  if (audio.state !== "running") audio.resume().catch(console.warn);
  clearTimeout(soundAlarm);
  soundAlarm = setTimeout(() => audio.suspend().catch(console.warn), SOUND_MS);
}
