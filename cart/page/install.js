// Lets the site start with no connection. Browsers offer this only over HTTPS or from localhost.

import { BUILD } from "./settings.js";

if (BUILD.kind === "site") {
  // Any sooner, and the worker would download the runtime a second time, beside the page.
  window.addEventListener("psionready", () => navigator.serviceWorker?.register("worker.js").catch(console.warn));
  // This waits until the player has come in, since Firefox puts the question to them.
  window.addEventListener("psionstart", () => navigator.storage?.persist?.().catch(console.warn));
}
