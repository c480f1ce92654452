// Gets the runtime's parts, each of them whole: from a server, or from inside this page.

const downloads = new Map();

const nameIn = (address) => String(address).split("/").pop();

function fromBase64(text) {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(text);
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let place = 0; place < bytes.length; place++) bytes[place] = characters.charCodeAt(place);
  return bytes;
}

const browserFetch = window.fetch.bind(window);

async function readPart(address) {
  if (RUNTIME.inside) {
    const packed = new Response(fromBase64(byId(nameIn(address)).textContent));
    return new Response(packed.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  }
  const response = await browserFetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response.arrayBuffer();
}

function failForPart(cause) {
  const { host } = new URL(RUNTIME.pyxel ?? "", location);
  const advice = RUNTIME.inside
    ? "this file is damaged. Get a new copy of it."
    : `the Pyxel runtime could not be fetched from ${host || "this folder"}. Check your connection, then reload this page.`;
  fail(`The game could not start, because ${advice}`, cause);
  throw cause;
}

function part(address) {
  if (!downloads.has(address)) downloads.set(address, readPart(address).catch(failForPart));
  return downloads.get(address);
}

async function runScript(address, edit = (text) => text) {
  const text = new TextDecoder().decode(await part(address));
  document.head.append(element("script", edit(text)));
}

// Pyodide fetches its own parts, and goes on regardless or waits for ever when one is missing or cut short.
async function whileSupplyingParts(work) {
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
