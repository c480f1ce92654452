// Starts Pyodide, Pyxel and the cart. Pyxel's own launcher is not used, because it forbids zooming, ends the game
// at any error in the page, and cannot be given kept bytecode.

import { bridge } from "./bridge.js";
import { installCompiler, keepBytecode, keptBytecode } from "./bytecode.js";
import { fail, hasFailed, offerStart } from "./cover.js";
import { byId, fromBase64 } from "./dom.js";
import { holdLoop } from "./loop.js";
import { askForAllParts, DAMAGED, part, runScript, whileSupplyingParts } from "./parts.js";
import { noteSteps } from "./progress.js";
import { BUILD } from "./settings.js";

const CART_ZIP = "/cart";
// The start is this far on once Pyodide is compiled, once Python runs, and once Pyxel does. The rest is the cart's.
const WITH_PYODIDE = 0.1;
const WITH_PYTHON = 0.5;
const WITH_PYXEL = 0.6;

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

async function loadRuntime() {
  const kept = keptBytecode();
  askForAllParts();
  // Pyxel's script names its wheel and its Pyodide, and has what the wheel calls. Its last line takes over the page.
  await runScript(`${BUILD.folder}pyxel.js`, (text) => text.replace(/^_initialize\(\);/m, ""));
  // Only the online page really asks at these two addresses. The others go by the file's name.
  const wheel = new URL(BUILD.folder + PYXEL_WHEEL_PATH, location.href).href;
  const indexURL = new URL(".", BUILD.kind === "online" ? PYODIDE_URL : location.href).href;
  part(wheel);
  await runScript(`${indexURL}pyodide.js`);
  // Pyodide would import this one, which `fetch` cannot supply.
  if (BUILD.kind !== "online") await runScript("pyodide.asm.js");
  const pyodide = await loadPyodide({
    indexURL,
    async fsInit(files, { sitePackages }) {
      installCompiler(files, sitePackages, await kept);
      await noteSteps(WITH_PYODIDE);
    },
  });
  await noteSteps(WITH_PYTHON);
  await pyodide.loadPackage(wheel);
  // This is where a wheel that came damaged shows.
  pyodide.runPython("import pyxel");
  await noteSteps(WITH_PYXEL);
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
async function loadCart(pyodide) {
  // Python imports straight from the zip, and unpacks only the sources for which it has no bytecode.
  pyodide.FS.writeFile(CART_ZIP, fromBase64(byId("cart").textContent));
  pyodide.runPython(`import sys; sys.path.insert(0, "${CART_ZIP}/psion-port")`);
  const warmUp = pyodide.pyimport("psion_port.hosts.page.warm_up");
  for (let taken = 1, left = 1; left > 0; taken++) {
    left = warmUp.take_step();
    await noteSteps(WITH_PYXEL + ((1 - WITH_PYXEL) * taken) / (taken + left + 1));
  }
}

/** @param {Pyodide} pyodide */
function runCart(pyodide) {
  // Pyxel's own pages leave it here too, for the console.
  window.pyxelContext = Object.assign(window.pyxelContext ?? {}, { pyodide });
  pyodide._api._skip_unwind_fatal_error = true;
  pyodide.canvas.setCanvas2D(byId("canvas", HTMLCanvasElement));
  pyodide.registerJsModule("psion_page", bridge);
  try {
    pyodide.runPython("import main");
  } catch (error) {
    // Emscripten leaves Python in this way once the frame loop is set going.
    if (error !== "unwind") throw error;
  }
  holdLoop(pyodide._module);
  watchForErrors(pyodide);
}

export async function load() {
  if (hasFailed()) return;
  if (!document.getElementById("end")) return fail(DAMAGED);
  if (!canDraw()) return fail(NO_WEBGL);
  try {
    const pyodide = await whileSupplyingParts(loadRuntime);
    await loadCart(pyodide);
    runCart(pyodide);
    keepBytecode(pyodide).catch(console.warn);
    offerStart();
  } catch (error) {
    fail(CANNOT_START, error);
  }
}
