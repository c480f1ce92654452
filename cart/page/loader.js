// Starts Pyodide, Pyxel and the cart. Pyxel's own launcher is not used, because it forbids zooming, ends the game
// at any error in the page, and cannot be given kept bytecode.

const CART_FOLDER = "/cart";

function canDraw() {
  const context = document.createElement("canvas").getContext("webgl");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return Boolean(context);
}

async function loadRuntime() {
  const kept = keptBytecode();
  const folder = (address = "") => new URL(address, location).href.replace(/[^/]*([?#].*)?$/, "");
  // Pyxel's script names its wheel and its Pyodide, and has what the wheel calls. Its last line takes over the page.
  await runScript(`${folder(RUNTIME.pyxel)}pyxel.js`, (text) => text.replace(/^_initialize\(\);/m, ""));
  const wheel = folder(RUNTIME.pyxel) + PYXEL_WHEEL_PATH;
  const indexURL = folder(RUNTIME.pyodide ?? PYODIDE_URL);
  part(wheel);
  await runScript(`${indexURL}pyodide.js`);
  // Pyodide imports this one, so `fetch` cannot supply it.
  if (RUNTIME.inside) await runScript("pyodide.asm.js");
  const fsInit = async (files, { sitePackages }) => installCompiler(files, sitePackages, await kept);
  const pyodide = await loadPyodide({ indexURL, fsInit });
  await pyodide.loadPackage(wheel);
  // This is where a wheel that came damaged shows.
  pyodide.runPython("import pyxel");
  return pyodide;
}

// Only the cart's own errors end the game: Python's, which Pyxel prints, and a crash of the runtime.
function watchForErrors(pyodide) {
  const batched = (line) => {
    console.error(line);
    if (line.startsWith("Traceback")) fail(STOPPED);
  };
  pyodide.setStderr({ batched });
  window.addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && fail(STOPPED));
}

function runCart(pyodide) {
  emscripten = pyodide._module;
  compiler = pyodide.pyimport("sitecustomize");
  // Where Pyxel's launcher leaves it, for tests and the console.
  window.pyxelContext = Object.assign(window.pyxelContext ?? {}, { pyodide });
  pyodide._api._skip_unwind_fatal_error = true;
  pyodide.canvas.setCanvas2D(byId("canvas"));
  pyodide.unpackArchive(fromBase64(byId("cart-zip").textContent), "zip", { extractDir: CART_FOLDER });
  try {
    pyodide.runPython(`import sys; sys.path.insert(0, "${CART_FOLDER}/psion-port"); import main`);
  } catch (error) {
    // Emscripten leaves Python in this way once the frame loop is set going.
    if (error !== "unwind") throw error;
  }
  pause();
  watchForErrors(pyodide);
}

async function load() {
  if (!byId("end")) return fail(DAMAGED);
  if (!canDraw()) return fail(NO_WEBGL);
  if (!window.WebAssembly) return fail(CANNOT_START);
  runCart(await whileSupplyingParts(loadRuntime));
  keepBytecode().catch(console.warn);
  offerStart();
}

document.addEventListener("DOMContentLoaded", () => load().catch((error) => fail(CANNOT_START, error)));
