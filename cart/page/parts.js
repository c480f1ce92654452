// Gets the runtime's parts, each of them whole: from a server, or from inside this page.

import { fail } from "./cover.js";
import { byId, element, fromBase64 } from "./dom.js";

export const DAMAGED =
  "The game could not start, because this page is damaged or cut short. Reload it, or get a new copy.";

/** @type {{ pyxel?: string, pyodide?: string, inside?: boolean }} */
export const RUNTIME = JSON.parse(byId("runtime").textContent);

/** @type {Map<string, Promise<ArrayBuffer>>} */
const downloads = new Map();
const browserFetch = window.fetch.bind(window);

/** @param {string} address */
async function readPart(address) {
  if (RUNTIME.inside) {
    const packed = new Blob([fromBase64(byId(address.replace(/.*\//, "")).textContent)]);
    return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  }
  const response = await browserFetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response.arrayBuffer();
}

/**
 * @param {unknown} cause
 * @returns {never}
 */
function failForPart(cause) {
  const { host } = new URL(RUNTIME.pyxel ?? "", location.href);
  const notFetched =
    `The game could not start, because the Pyxel runtime could not be fetched from ${host || "this folder"}. ` +
    "Check your connection, then reload this page.";
  fail(RUNTIME.inside ? DAMAGED : notFetched, cause);
  throw cause;
}

/** @param {string} address */
export function part(address) {
  const download = downloads.get(address) ?? readPart(address).catch(failForPart);
  downloads.set(address, download);
  return download;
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
    WebAssembly.instantiate(await (await response).arrayBuffer(), imports).catch(failForPart);
  try {
    return await work();
  } catch (error) {
    return failForPart(error);
  } finally {
    window.fetch = browserFetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
    downloads.clear();
  }
}
