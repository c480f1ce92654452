// Starts Pyodide, Pyxel and the cart. Pyxel's own launcher is not used, because it forbids zooming, ends the game
// at any error in the page, and cannot be given kept bytecode.

import { bridge } from "./bridge.js";
import { installCompiler, keepBytecode, keptBytecode } from "./bytecode.js";
import { fail, offerStart } from "./cover.js";
import { byId, fromBase64 } from "./dom.js";
import { holdLoop } from "./loop.js";
import { DAMAGED, part, RUNTIME, runScript, whileSupplyingParts } from "./parts.js";

const CART_FOLDER = "/cart";

const NO_WEBGL =
  "The game could not start, because it needs WebGL, which is switched off or missing in this browser. " +
  "Switch on hardware acceleration, or try another browser.";
const CANNOT_START = "The game could not start in this browser. Reload this page, or try a newer browser.";
const STOPPED = "The game has stopped because of an error. Reload this page to go on from your last saved move.";

function canDraw() {
  const context = document.createElement("canvas").getContext("webgl");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return Boolean(context);
}

const folderOf = (address = "") => new URL(".", new URL(address, location.href)).href;

async function loadRuntime() {
  const kept = keptBytecode();
  // Pyxel's script names its wheel and its Pyodide, and has what the wheel calls. Its last line takes over the page.
  await runScript(`${folderOf(RUNTIME.pyxel)}pyxel.js`, (text) => text.replace(/^_initialize\(\);/m, ""));
  const wheel = folderOf(RUNTIME.pyxel) + PYXEL_WHEEL_PATH;
  const indexURL = folderOf(RUNTIME.pyodide ?? PYODIDE_URL);
  part(wheel);
  await runScript(`${indexURL}pyodide.js`);
  // Pyodide imports this one, so `fetch` cannot supply it.
  if (RUNTIME.inside) await runScript("pyodide.asm.js");
  const pyodide = await loadPyodide({
    indexURL,
    fsInit: async (files, { sitePackages }) => installCompiler(files, sitePackages, await kept),
  });
  await pyodide.loadPackage(wheel);
  // This is where a wheel that came damaged shows.
  pyodide.runPython("import pyxel");
  return pyodide;
}

/**
 * Ends the game at the cart's own errors only: Python's, which Pyxel prints, and a crash of the runtime.
 * @param {Pyodide} pyodide
 */
function watchForErrors(pyodide) {
  pyodide.setStderr({
    batched(line) {
      console.error(line);
      if (line.startsWith("Traceback")) fail(STOPPED);
    },
  });
  window.addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && fail(STOPPED));
}

/** @param {Pyodide} pyodide */
function runCart(pyodide) {
  // Pyxel's own pages leave it here too, for the console.
  window.pyxelContext = Object.assign(window.pyxelContext ?? {}, { pyodide });
  pyodide._api._skip_unwind_fatal_error = true;
  pyodide.canvas.setCanvas2D(byId("canvas", HTMLCanvasElement));
  pyodide.registerJsModule("psion_page", bridge);
  pyodide.unpackArchive(fromBase64(byId("cart-zip").textContent), "zip", { extractDir: CART_FOLDER });
  try {
    pyodide.runPython(`import sys; sys.path.insert(0, "${CART_FOLDER}/psion-port"); import main`);
  } catch (error) {
    // Emscripten leaves Python in this way once the frame loop is set going.
    if (error !== "unwind") throw error;
  }
  holdLoop(pyodide._module);
  watchForErrors(pyodide);
}

export async function load() {
  if (!document.getElementById("end")) return fail(DAMAGED);
  if (!canDraw()) return fail(NO_WEBGL);
  if (!window.WebAssembly) return fail(CANNOT_START);
  try {
    const pyodide = await whileSupplyingParts(loadRuntime);
    runCart(pyodide);
    keepBytecode(pyodide).catch(console.warn);
    offerStart();
  } catch (error) {
    fail(CANNOT_START, error);
  }
}
