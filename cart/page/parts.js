// Gets the runtime's parts, each of them whole: from a server, or from inside this page.

import { fail, failAsTooOld } from "./cover.js";
import { byId, element, fromBase64 } from "./dom.js";
import { noteBytes } from "./progress.js";
import { BUILD } from "./settings.js";

export const DAMAGED =
  "The game could not start, because this page is damaged or cut short. Reload it, or get a new copy.";

/** @type {Map<string, Promise<ArrayBuffer>>} */
const parts = new Map();
const browserFetch = window.fetch.bind(window);

/**
 * Returns the name of the part at that address, as `part_name` in the packager does.
 * @param {string} address
 */
function nameOf(address) {
  const file = address.replace(/.*\//, "");
  return file.endsWith(".whl") ? "pyxel-wheel" : file.replace(/[._]/g, "-");
}

/**
 * @param {string} name
 * @param {string} address
 */
async function download(name, address) {
  const response = await browserFetch(address);
  if (!response.ok || !response.body) throw new Error(`${address}: ${response.status}`);
  const reader = response.body.getReader();
  const chunks = [];
  let bytes = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    bytes += read.value.length;
    noteBytes(name, bytes);
  }
  noteBytes(name, Infinity);
  return new Blob(chunks);
}

/**
 * Reads a part. Our own are packed with gzip, whose checksum also shows whether they came whole.
 * @param {string} name
 * @param {string} address
 */
async function readPart(name, address) {
  if (BUILD.kind === "online") return (await download(name, address)).arrayBuffer();
  const packed =
    BUILD.kind === "site"
      ? await download(name, `${BUILD.folder}${name}.bin`)
      : new Blob([fromBase64(byId(name).textContent)]);
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/**
 * @param {unknown} cause
 * @returns {never}
 */
function failForPart(cause) {
  const { host } = new URL(BUILD.folder, location.href);
  const notFetched =
    `The game could not start, because the Pyxel runtime could not be fetched from ${host || "this folder"}. ` +
    "Check your connection, then reload this page.";
  fail(BUILD.kind === "offline" ? DAMAGED : notFetched, cause);
  throw cause;
}

/**
 * Explains why the runtime's code would not run. If its parts are known to be whole, the browser is at fault.
 * @param {unknown} cause
 * @returns {never}
 */
function failForCode(cause) {
  if (BUILD.kind !== "online") failAsTooOld();
  return failForPart(cause);
}

/**
 * Returns a part's bytes. Each part is read only once.
 * @param {string} address
 */
export function part(address) {
  const name = nameOf(address);
  const reading = parts.get(name) ?? readPart(name, address).catch(failForPart);
  parts.set(name, reading);
  return reading;
}

/** Asks for all the site's parts at once, where Pyodide would find out one by one that it needs them. */
export function askForAllParts() {
  if (BUILD.kind !== "site") return;
  for (const name of Object.keys(BUILD.sizes)) if (name !== "cart") part(name);
}

/**
 * @param {string} address
 * @param {(text: string) => string} edit
 */
export async function runScript(address, edit = (text) => text) {
  const text = new TextDecoder().decode(await part(address));
  document.head.append(element("script", edit(text)));
}

/**
 * Answers Pyodide's requests during the work. Left to itself, it goes on regardless or waits for ever when one of
 * its parts is missing or cut short.
 * @template Result
 * @param {() => Promise<Result>} work
 */
export async function whileSupplyingParts(work) {
  const { instantiateStreaming } = WebAssembly;
  window.fetch = async (address) => new Response(await part(String(address)));
  // This one also needs no particular media type from the server.
  WebAssembly.instantiateStreaming = async (response, imports) =>
    WebAssembly.instantiate(await (await response).arrayBuffer(), imports).catch(failForCode);
  try {
    return await work();
  } catch (error) {
    return failForCode(error);
  } finally {
    window.fetch = browserFetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
    parts.clear();
  }
}
