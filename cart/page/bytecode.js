// Keeps what bytecode.py has compiled, for a quicker next start. Any failure here costs only that speed.
// It goes in IndexedDB, whose room is not taken from the saves' local storage.

const BYTECODE_PATIENCE_MS = 1000;
// With less room than this, a browser may start to clear whole sites.
const SPARE_BYTES = 50e6;

let compiler = null;
let bytecodeIsKept = false;

async function inBytecodeStore(mode, act) {
  const database = await new Promise((resolve, reject) => {
    const opening = indexedDB.open("psion-port-bytecode");
    opening.onupgradeneeded = () => opening.result.createObjectStore("bytecode");
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => resolve(opening.result);
  });
  const transaction = database.transaction("bytecode", mode);
  const request = act(transaction.objectStore("bytecode"));
  database.close();
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

async function keptBytecode() {
  const reading = inBytecodeStore("readonly", (store) => store.get("all")).catch(console.warn);
  // Safari has been known never to answer.
  const kept = await Promise.race([reading, new Promise((resolve) => setTimeout(resolve, BYTECODE_PATIENCE_MS))]);
  return kept instanceof Uint8Array ? kept : new Uint8Array();
}

// Python runs `sitecustomize` before nearly all of its imports.
function installCompiler(files, folder, kept) {
  files.writeFile(`${folder}/sitecustomize.py`, SITECUSTOMIZE);
  files.writeFile(`${folder}/sitecustomize.kept`, kept);
}

// The cart has loaded all its code by now. The copy is made before the first frame, which it would hold up.
async function keepBytecode() {
  if (compiler.compiled) {
    const bytes = compiler.to_keep();
    const copy = bytes.toJs();
    bytes.destroy();
    const room = await navigator.storage?.estimate?.().catch(console.warn);
    if (room && room.quota - room.usage < SPARE_BYTES) return;
    await inBytecodeStore("readwrite", (store) => store.put(copy, "all"));
  }
  bytecodeIsKept = true;
}
