// Gets the runtime's parts, each of them whole: from a server, or from inside this page.

const downloads = new Map();
const browserFetch = window.fetch.bind(window);

async function readPart(address) {
  if (RUNTIME.inside) {
    const packed = new Response(fromBase64(byId(address.split("/").pop()).textContent));
    return new Response(packed.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  }
  const response = await browserFetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response.arrayBuffer();
}

function failForPart(cause) {
  const { host } = new URL(RUNTIME.pyxel ?? "", location);
  const notFetched =
    `The game could not start, because the Pyxel runtime could not be fetched from ${host || "this folder"}. ` +
    "Check your connection, then reload this page.";
  fail(RUNTIME.inside ? DAMAGED : notFetched, cause);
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
