// Keeps what bytecode.py has compiled, for a quicker next start. Any failure here costs only that speed.
// It goes in IndexedDB, whose room is not taken from the saves' local storage.

import { byId } from "./dom.js";

const PATIENCE_MS = 1000;
// With less room than this, a browser may start to clear whole sites.
const SPARE_BYTES = 50e6;

/**
 * Makes one request of the store, and returns its result once it is safely done.
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest} ask
 * @returns {Promise<unknown>}
 */
async function askStore(mode, ask) {
  /** @type {IDBDatabase} */
  const database = await new Promise((resolve, reject) => {
    const opening = indexedDB.open("psion-port-bytecode");
    opening.onupgradeneeded = () => opening.result.createObjectStore("bytecode");
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => resolve(opening.result);
  });
  const transaction = database.transaction("bytecode", mode);
  const request = ask(transaction.objectStore("bytecode"));
  database.close();
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

/** Returns what an earlier visit kept, which may be nothing. */
export async function keptBytecode() {
  const reading = askStore("readonly", (store) => store.get("all")).catch(console.warn);
  // Safari has been known never to answer.
  const kept = await Promise.race([reading, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  return kept instanceof Uint8Array ? kept : new Uint8Array();
}

/**
 * Installs bytecode.py as `sitecustomize`, which Python runs before nearly all of its imports.
 * @param {Pyodide["FS"]} files
 * @param {string} folder
 * @param {Uint8Array} kept
 */
export function installCompiler(files, folder, kept) {
  files.writeFile(`${folder}/sitecustomize.py`, byId("sitecustomize").textContent);
  files.writeFile(`${folder}/sitecustomize.kept`, kept);
}

/**
 * Keeps the bytecode if any of it is new. The copy is made at once, because it would hold up a frame later.
 * @param {Pyodide} pyodide
 */
export async function keepBytecode(pyodide) {
  const compiler = pyodide.pyimport("sitecustomize");
  if (!compiler.compiled) return;
  const bytes = compiler.to_keep();
  const copy = bytes.toJs();
  bytes.destroy();
  const room = await navigator.storage?.estimate?.().catch(console.warn);
  if (room && (room.quota ?? Infinity) - (room.usage ?? 0) < SPARE_BYTES) return;
  await askStore("readwrite", (store) => store.put(copy, "all"));
}
