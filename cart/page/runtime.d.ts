// The types of what the page takes from Pyxel, Pyodide and newer browsers. Only the type checker reads this.

interface Emscripten {
  pauseMainLoop(): void;
  resumeMainLoop(): void;
  SDL2?: { audioContext?: AudioContext };
}

interface Files {
  writeFile(path: string, data: string | Uint8Array): void;
}

interface Pyodide {
  FS: Files;
  canvas: { setCanvas2D(canvas: HTMLCanvasElement): void };
  loadPackage(address: string): Promise<unknown>;
  // biome-ignore lint/suspicious/noExplicitAny: a Python module may have any attribute.
  pyimport(name: string): any;
  registerJsModule(name: string, module: object): void;
  runPython(code: string): unknown;
  setStderr(options: { batched(line: string): void }): void;
  // These two are not public, but Pyxel's own launcher relies on them as well.
  _api: { _skip_unwind_fatal_error: boolean };
  _module: Emscripten;
}

// pyxel.js defines these two, and pyodide.js the function.
declare const PYODIDE_URL: string;
declare const PYXEL_WHEEL_PATH: string;
declare function loadPyodide(options: {
  indexURL: string;
  fsInit(files: Files, info: { sitePackages: string }): Promise<void>;
}): Promise<Pyodide>;

interface Window {
  pyxelContext?: { pyodide: Pyodide };
}

interface Uint8ArrayConstructor {
  fromBase64?(text: string): Uint8Array<ArrayBuffer>;
}
