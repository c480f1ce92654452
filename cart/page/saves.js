// The Saves dialog: drive M: goes out as a zip, and comes back by picker or drop. The cart does the judging.

import { isRunning, start } from "./cover.js";
import { byId, element, fromBase64 } from "./dom.js";
import { send } from "./events.js";

/**
 * The cart's `SavesDialog`, in psion_port/hosts/page/saves.py. Its methods answer in JSON.
 * @typedef {object} CartSaves
 * @property {number} most_bytes
 * @property {() => string} download
 * @property {(zip: Uint8Array, answers: string) => string} load
 */

const ABOUT_SAVES =
  "Your games and scores are kept in this browser. Download them as a zip to keep them safe, or to play on " +
  "elsewhere. Load a zip, or drop one on this page, to see what it would add before anything changes.";

const dialog = byId("saves", HTMLDialogElement);
const changes = byId("saves-changes", HTMLFormElement);
const picker = byId("picker", HTMLInputElement);

/** @type {CartSaves} */
let cart;
// This zip is waiting for an answer.
let arrived = new Uint8Array();

/** @param {CartSaves} cartSaves */
export function attachSaves(cartSaves) {
  cart = cartSaves;
}

/**
 * One program's part of the question about a zip.
 * @typedef {object} Part
 * @property {string} program
 * @property {string} title
 * @property {Record<string, string[]>} lists What would change, under each heading.
 * @property {string[]} notes
 * @property {Record<string, string>} answers Each answer's label. The first is preset.
 */

/**
 * @param {string} note
 * @param {Part[]} [question]
 */
function showSaves(note, question) {
  byId("saves-note").textContent = note;
  byId("saves-offer").hidden = Boolean(question);
  byId("saves-question").hidden = !question;
  changes.replaceChildren(...(question ?? []).map(fieldsFor));
  if (!dialog.open) dialog.showModal();
  (changes.querySelector("input") ?? byId("download")).focus({ preventScroll: true });
}

/** @param {Part} part */
function fieldsFor({ program, title, lists, notes, answers }) {
  const fields = element("fieldset");
  fields.append(element("legend", title));
  for (const [heading, lines] of Object.entries(lists)) {
    const list = element("ul");
    list.append(...lines.map((line) => element("li", line)));
    fields.append(element("h3", heading), list);
  }
  fields.append(...notes.map((note) => element("p", note)));
  Object.entries(answers).forEach(([value, words], place) => {
    const label = element("label", words);
    label.prepend(Object.assign(element("input"), { type: "radio", name: program, value, checked: place === 0 }));
    fields.append(label);
  });
  return fields;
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
  loadArrived("");
}

/** @param {string} answers Each program's answer in JSON, or nothing to get the question. */
function loadArrived(answers) {
  const { note, question } = JSON.parse(cart.load(arrived, answers));
  showSaves(note, question);
  send("drive changed");
}

byId("open-saves").addEventListener("click", () => showSaves(ABOUT_SAVES));
byId("download").addEventListener("click", download);
byId("pick").addEventListener("click", () => picker.click());
byId("load-zip").addEventListener("click", () =>
  loadArrived(JSON.stringify(Object.fromEntries(new FormData(changes)))),
);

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
