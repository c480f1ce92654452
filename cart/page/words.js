// For a screen reader: what has just happened, in sentences, and the card and scores as tables.

import { byId, element } from "./dom.js";
import { sendPress } from "./events.js";

/** @typedef {[caption: string, headings: string[], rows: string[][]]} Sheet */
/**
 * @typedef {object} Enlarged
 * @property {string} caption
 * @property {string[]} headings
 * @property {string[][]} rows
 * @property {string[][]} notes
 * @property {[row: number, column: number] | null} marked
 * @property {boolean} on_touch
 */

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
 * @param {Enlarged | null} sheet
 */
export function showEnlarged(sheet) {
  const before = byId("readout").querySelector(".enlarged");
  const scrolled = before?.querySelector("div")?.scrollTop;
  before?.remove();
  if (!sheet) return;
  const { caption, headings, rows, notes, marked, on_touch } = sheet;
  const [whole, scroller, table] = [element("div", "", "enlarged"), element("div"), tableOf([caption, headings, rows])];
  const longest = Math.max(...rows.map(([label]) => label.length));
  table.style.setProperty("--labels", `${longest * 0.52}em`);
  scroller.append(table);
  whole.append(element("p", notes.map(([, sentence]) => sentence).join(" ")), scroller);
  byId("readout").append(whole);
  if (on_touch) table.addEventListener("click", touchCell);
  // A sheet of numbered rounds opens at the latest.
  scroller.scrollTop = scrolled ?? (rows[0][0] === "1" ? scroller.scrollHeight : 0);
  const cell = marked && table.tBodies[0].rows[marked[0]].cells[marked[1] + 1];
  cell?.classList.add("marked");
  cell?.scrollIntoView({ block: "nearest" });
}

/** @param {MouseEvent} event */
function touchCell(event) {
  const cell = event.target;
  if (!(cell instanceof HTMLTableCellElement && cell.closest("tbody") && cell.cellIndex)) return;
  const row = /** @type {HTMLTableRowElement} */ (cell.parentElement);
  sendPress(event, "cell", row.sectionRowIndex, cell.cellIndex - 1);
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
