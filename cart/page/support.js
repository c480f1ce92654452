// Tells a browser that is too old so. This is a script of its own, in the JavaScript of 2009, because such a browser
// may not even be able to read the modules.

(function () {
  // Pyodide throws WebAssembly's exceptions, and the runtime's parts come packed.
  var canRun = window.WebAssembly && "Tag" in WebAssembly && "DecompressionStream" in window;
  // Only the touch pad's layout needs :has().
  if (canRun && (CSS.supports("selector(:has(a))") || !matchMedia("(pointer: coarse)").matches)) return;
  var status = document.getElementById("status");
  if (status) status.textContent = status.getAttribute("data-too-old");
  document.body.setAttribute("data-state", "failed");
})();
