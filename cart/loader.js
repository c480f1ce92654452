// Fetches Pyxel's runtime, says how that is going, and starts the cart at a key or a touch.

const CANNOT_FETCH =
  "The game could not start, because the Pyxel runtime could not be fetched from cdn.jsdelivr.net. " +
  "Check your connection, then reload this page.";
const STOPPED = "The game has stopped because of an error. Your last move is saved: reload this page to go on.";
const PATIENCE_MS = 30000;

let started = false;

function say(state, text) {
  if (document.body.dataset.state === "failed") return;
  document.body.dataset.state = state;
  byId("status").textContent = text;
}

function start() {
  started = true;
  letThrough();
}

// Pyxel waits for a click before it runs a cart. A key pressed while it was loading counts too.
function letThrough() {
  const proceed = window.pyxelContext?.resolveInput;
  if (!proceed) return;
  if (started) {
    say("loading", "Starting…");
    proceed();
  } else {
    say("ready", matchMedia("(pointer: coarse)").matches ? "Touch to start" : "Press any key to start");
  }
}

function cannotFetch() {
  if (!isRunning()) say("failed", CANNOT_FETCH);
}

// Pyxel's loader waits for ever, or goes on regardless, when one of its parts does not arrive.
function watchDownloads() {
  window.addEventListener("error", (event) => event.target instanceof HTMLScriptElement && cannotFetch(), true);
  const fetch = window.fetch.bind(window);
  const createElement = document.createElement.bind(document);
  window.fetch = (...request) => {
    const answer = fetch(...request);
    answer.then((response) => response.ok || cannotFetch(), cannotFetch);
    return answer;
  };
  document.createElement = (...description) => {
    const element = createElement(...description);
    if (element instanceof HTMLImageElement) element.addEventListener("error", cannotFetch);
    return element;
  };
  setTimeout(() => {
    if (document.body.dataset.state === "loading") say("loading", "Still loading. The connection may be slow or down.");
  }, PATIENCE_MS);
}

// Pyxel adds its prompt when it is ready, and an overlay when something has gone wrong.
function watchPyxel() {
  new MutationObserver(() => {
    const overlay = byId("pyxel-error-overlay");
    if (overlay) {
      console.error(overlay.textContent);
      say("failed", window.pyxelContext.initialized ? STOPPED : CANNOT_FETCH);
    }
    letThrough();
  }).observe(byId("pyxel-screen"), { childList: true });
}

async function launch() {
  document.querySelectorAll("link[rel=icon]:not(#icon)").forEach((link) => link.remove());
  await launchPyxel({ command: "play", name: "psion-port.pyxapp", gamepad: "disabled", base64: CART });
}

function load() {
  watchDownloads();
  watchPyxel();
  const runtime = document.createElement("script");
  runtime.src = RUNTIME_URL;
  runtime.onload = () => launch().catch(cannotFetch);
  document.head.append(runtime);
}

load();
