// For a screen reader: what has just happened, in sentences, and the card and scores as tables.

import { byId, element } from "./dom.js";

/** @typedef {[caption: string, headings: string[], rows: string[][], notes: string[][]]} Sheet */

const SENTENCES_KEPT = 30;
// The touch pad shows the latest too: as many as fit, and the very last whatever its length.
const READOUT_LETTERS = 450;

/** @param {string[]} sentences */
export function announce(sentences) {
  const region = byId("sentences");
  // Each is a new node, so that the same words twice are spoken twice.
  region.append(...sentences.map((sentence) => element("p", sentence)));
  while (region.children.length > Math.max(SENTENCES_KEPT, sentences.length)) region.firstChild?.remove();
  const latest = [...sentences];
  while (latest.length > 1 && latest.join().length > READOUT_LETTERS) latest.shift();
  byId("readout-words").textContent = latest.join("\n");
  byId("readout").scrollTop = 0;
}

/** @param {string} reason The coach's or the tutor's, or nothing. */
export function showReason(reason) {
  byId("reason").textContent = reason;
}

/** @param {Sheet[]} sheets */
export function showSheets(sheets) {
  byId("sheets").replaceChildren(...sheets.map(tableOf));
}

/**
 * Shows a table that is too small to read on the LCD, under its notes and in place of the sentences.
 * @param {Sheet | null} sheet
 */
export function showEnlarged(sheet) {
  byId("readout").querySelector("table")?.remove();
  if (!sheet) return;
  const table = tableOf(sheet);
  const [, , , notes] = sheet;
  table.createCaption().textContent = notes.map(([, sentence]) => sentence).join(" ");
  byId("readout").append(table);
}

/**
 * @param {string} text
 * @param {"col" | "row"} scope
 */
function heading(text, scope) {
  return Object.assign(element(text ? "th" : "td", text), { scope });
}

/** @param {Sheet} sheet */
function tableOf([caption, headings, rows]) {
  const table = element("table");
  table.createCaption().textContent = caption;
  const top = table.createTHead().insertRow();
  top.append(...headings.map((text) => heading(text, "col")));
  const body = table.createTBody();
  for (const [name, ...cells] of rows) {
    body.insertRow().append(heading(name, "row"), ...cells.map((text) => element("td", text)));
  }
  return table;
}
