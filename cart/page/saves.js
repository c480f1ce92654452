// The Saves dialog: drive M: goes out as a zip, and comes back by picker or drop. The cart does the judging.

import { isRunning, start } from "./cover.js";
import { byId, element, fromBase64 } from "./dom.js";
import { dropDoublePress, send } from "./events.js";

/**
 * The cart's `SavesDialog`, in psion_port/hosts/page/saves.py. Its methods answer in JSON.
 * @typedef {object} CartSaves
 * @property {number} most_bytes
 * @property {() => string} about
 * @property {() => string} download
 * @property {(zip: Uint8Array, chosen: string) => string} load
 */

/** @typedef {{heading: string, title: string, mine: string, theirs: string, preset: boolean}} Row */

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

/** @param {{note: string, rows?: Row[]}} reply */
function showSaves({ note, rows = [] }) {
  byId("saves-note").textContent = note;
  byId("saves-offer").hidden = rows.length > 0;
  byId("saves-question").hidden = rows.length === 0;
  changes.replaceChildren();
  for (const heading of new Set(rows.map((row) => row.heading))) {
    const own = rows.filter((row) => row.heading === heading);
    const [choices, additions] = [own.filter((row) => row.mine), own.filter((row) => !row.mine)];
    changes.append(element("h3", heading), ...choices.map(sideBySide), ...additions.map(addition));
  }
  if (!dialog.open) dialog.showModal();
  byId(rows.length ? "load-zip" : "download").focus({ preventScroll: true });
  dialog.scrollTop = 0;
}

/** @param {Row} row */
function addition(row) {
  const value = JSON.stringify(row);
  const words = [row.title, row.theirs.replaceAll("\n", ", ")].filter(Boolean).join(": ");
  return option({ type: "checkbox", name: value, value, checked: row.preset }, words);
}

/** @param {Row} row */
function sideBySide(row) {
  const name = JSON.stringify(row);
  const fields = element("fieldset");
  fields.append(
    element("legend", row.title),
    option({ type: "radio", name, value: "", checked: !row.preset }, `Keep mine\n${row.mine}`),
    option({ type: "radio", name, value: name, checked: row.preset }, `Take the zip's\n${row.theirs}`),
  );
  return fields;
}

/** @type {(input: {type: string, name: string, value: string, checked: boolean}, lines: string) => HTMLElement} */
function option(input, lines) {
  const label = element("label");
  label.append(Object.assign(element("input"), input), ...lines.split("\n").map((line) => element("span", line)));
  return label;
}

function download() {
  const { zip, note } = JSON.parse(cart.download());
  if (zip) {
    const address = URL.createObjectURL(new Blob([fromBase64(zip)], { type: "application/zip" }));
    Object.assign(element("a"), { href: address, download: "psion-port-saves.zip" }).click();
    setTimeout(() => URL.revokeObjectURL(address), 60000);
  }
  showSaves({ note });
}

/** @param {File | undefined} file */
async function receive(file) {
  if (!file || !isRunning()) return;
  try {
    // One byte too many is enough for the cart to refuse it.
    arrived = new Uint8Array(await file.slice(0, cart.most_bytes + 1).arrayBuffer());
  } catch {
    return showSaves({ note: "That cannot be read as a file. Nothing was changed." });
  }
  showSaves(JSON.parse(cart.load(arrived, "")));
}

function loadChosen() {
  const chosen = [...new FormData(changes).values()].filter(Boolean);
  const reply = JSON.parse(cart.load(arrived, `[${chosen}]`));
  send("drive changed");
  if (!reply.loaded) return showSaves(reply);
  // The game tells of the rest, and a screen reader hears nothing from behind a dialog.
  dialog.close();
  dropDoublePress();
}

byId("open-saves").addEventListener("click", () => showSaves(JSON.parse(cart.about())));
byId("download").addEventListener("click", download);
byId("pick").addEventListener("click", () => picker.click());
byId("load-zip").addEventListener("click", loadChosen);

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
