// The Saves dialog: drive M: goes out as a zip, and comes back by picker or drop. The cart does the judging.

import { isRunning, start } from "./cover.js";
import { byId, element, fromBase64 } from "./dom.js";
import { send } from "./events.js";

/**
 * The cart's `SavesDialog`, in psion_port/hosts/page/saves.py. Its methods answer in JSON.
 * @typedef {object} CartSaves
 * @property {number} most_bytes
 * @property {() => string} download
 * @property {(zip: Uint8Array, aboutGames: string) => string} load
 */

const ABOUT_SAVES =
  "Your games and scores are kept in this browser. Download them as a zip to keep them safe, or to play on " +
  "elsewhere. Loading a zip adds its scores to yours, and you can also drop one on this page.";

const dialog = byId("saves", HTMLDialogElement);
const picker = byId("picker", HTMLInputElement);

/** @type {CartSaves} */
let cart;
// This zip is waiting for an answer.
let arrived = new Uint8Array();

/** @param {CartSaves} cartSaves */
export function attachSaves(cartSaves) {
  cart = cartSaves;
}

/** @param {string} note */
function showSaves(note, asking = false) {
  byId("saves-note").textContent = note;
  byId("saves-offer").hidden = asking;
  byId("saves-question").hidden = !asking;
  if (!dialog.open) dialog.showModal();
  byId(asking ? "keep-games" : "download").focus();
}

function download() {
  const { zip, note } = JSON.parse(cart.download());
  if (zip) {
    const address = URL.createObjectURL(new Blob([fromBase64(zip)], { type: "application/zip" }));
    Object.assign(element("a"), { href: address, download: "psion-port-saves.zip" }).click();
    setTimeout(() => URL.revokeObjectURL(address), 60000);
  }
  showSaves(note);
}

/** @param {File | undefined} file */
async function receive(file) {
  if (!file || !isRunning()) return;
  try {
    // One byte too many is enough for the cart to refuse it.
    arrived = new Uint8Array(await file.slice(0, cart.most_bytes + 1).arrayBuffer());
  } catch {
    return showSaves("That cannot be read as a file. Nothing was changed.");
  }
  loadArrived("ask");
}

/** @param {"ask" | "keep" | "replace"} aboutGames */
function loadArrived(aboutGames) {
  const { note, asking } = JSON.parse(cart.load(arrived, aboutGames));
  showSaves(note, asking);
  send("drive changed");
}

byId("open-saves").addEventListener("click", () => showSaves(ABOUT_SAVES));
byId("download").addEventListener("click", download);
byId("pick").addEventListener("click", () => picker.click());
byId("keep-games").addEventListener("click", () => loadArrived("keep"));
byId("replace-games").addEventListener("click", () => loadArrived("replace"));

picker.addEventListener("change", async () => {
  await receive(picker.files?.[0]);
  picker.value = "";
});

window.addEventListener("dragover", (event) => event.preventDefault());
window.addEventListener("drop", (event) => {
  event.preventDefault();
  start();
  receive(event.dataTransfer?.files[0]);
});
