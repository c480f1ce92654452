// For a screen reader and the touch pad's readout: what has just happened, in sentences, and the card and scores as tables.

import { byId, element } from "./dom.js";
import { sendPress } from "./events.js";

/** @typedef {[caption: string, headings: string[], rows: string[][]]} Readout */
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
const CROWD = 7;
// A player's column has room for this many figures, so that the start of the name shows.
const NARROWEST = 4;

// This also hears of a table's first size, and of a phone that is turned upright.
const resizes = new ResizeObserver(([{ target }]) => revealMarked(target));

/** @param {string[]} sentences */
export function announce(sentences) {
  const region = byId("sentences");
  // Each is a new node, so that the same words twice are spoken twice.
  region.append(...sentences.map((sentence) => element("p", sentence)));
  while (region.children.length > Math.max(SENTENCES_KEPT, sentences.length)) region.firstChild?.remove();
}

/**
 * Shows in large type what has been said since the last press. The oldest sentences give way to those that must be read.
 * @param {string[]} sentences
 */
export function showLatest(sentences) {
  if (!sentences.length) return;
  const [readout, words, reason] = [byId("readout"), byId("readout-words"), byId("reason").textContent];
  const lines = sentences.map((sentence) => element("span", `${sentence}\n`));
  const reasonLine = reason ? lines.find((line) => line.textContent.includes(reason)) : undefined;
  // A screen of study, which has Back, is a page to be read from its top.
  const isPage = document.querySelector('#globals [data-name="back"]');
  const needed = isPage ? (reasonLine ?? lines[0]) : lines[lines.length - 1];
  words.replaceChildren(...lines);
  readout.scrollTop = 0;
  words.classList.remove("tight");
  words.classList.toggle("tight", readout.scrollHeight > readout.clientHeight);
  // A dialog ends with its words and then its focus, which belong together.
  const spare = lines.slice(0, lines.indexOf(needed)).slice(0, reason ? undefined : -1);
  for (const line of spare) {
    if (needed.getBoundingClientRect().bottom <= readout.getBoundingClientRect().bottom) break;
    line.remove();
  }
}

/** @param {string} reason The coach's or the tutor's, or Study's question, or nothing. */
export function showReason(reason) {
  byId("reason").textContent = reason;
}

/** @param {Readout[]} readouts */
export function showReadouts(readouts) {
  byId("sheets").replaceChildren(...readouts.map(tableOf));
}

/**
 * Shows a table that is too small to read on the LCD, under its notes and in place of the sentences.
 * @param {Enlarged | null} sheet
 */
export function showEnlarged(sheet) {
  const before = byId("readout").querySelector(".enlarged div");
  const [rowsBefore, top, left] = [before?.querySelector("tbody")?.rows.length, before?.scrollTop, before?.scrollLeft];
  before?.parentElement?.remove();
  resizes.disconnect();
  if (!sheet) return;
  const { caption, headings, rows, notes, marked, on_touch } = sheet;
  const [whole, scroller, table] = [element("div", "", "enlarged"), element("div"), tableOf([caption, headings, rows])];
  if (!headings[0]) sizeAsScores(whole, rows);
  whole.classList.toggle("rounds", rows[0][0] === "1");
  whole.classList.toggle("touchable", on_touch);
  if (on_touch) table.addEventListener("click", touchCell);
  if (marked) table.tBodies[0].rows[marked[0]].cells[marked[1] + 1].classList.add("marked");
  scroller.append(table);
  whole.append(element("p", notes.map(([, sentence]) => sentence).join(" ")), scroller);
  byId("readout").append(whole);
  if (rowsBefore === rows.length) scroller.scrollTo({ top, left });
  resizes.observe(scroller);
}

/**
 * Tells the style sheet how much a table with a column for each player must hold.
 * @param {HTMLElement} whole
 * @param {string[][]} rows
 */
function sizeAsScores(whole, rows) {
  const players = rows[0].length - 1;
  const crowded = players >= CROWD;
  const label = Math.max(0, ...rows.slice(0, crowded ? -1 : undefined).map(([text]) => text.length));
  const columns = rows[0].slice(1).map((_, seat) => Math.max(NARROWEST, ...rows.map((row) => row[seat + 1].length)));
  whole.classList.add("scores");
  whole.classList.toggle("crowded", crowded);
  whole.style.setProperty("--players", String(players));
  whole.style.setProperty("--figures", String(columns.reduce((sum, width) => sum + width, label)));
}

/** @param {Element} scroller */
function revealMarked(scroller) {
  const cell = scroller.querySelector(".marked");
  if (!(cell instanceof HTMLElement)) return;
  // The names, the totals and the labels lie over the table's edges.
  const [names, totals] = ["thead", "tbody tr:last-child"].map((part) => scroller.querySelector(part)?.clientHeight);
  cell.style.scrollMargin = `${names}px 0 ${totals}px ${cell.parentElement?.firstElementChild?.clientWidth}px`;
  cell.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** @param {MouseEvent} event */
function touchCell(event) {
  const cell = event.target;
  if (!(cell instanceof HTMLTableCellElement && cell.closest("tbody") && cell.cellIndex)) return;
  const row = /** @type {HTMLTableRowElement} */ (cell.parentElement);
  sendPress(event, "cell", row.sectionRowIndex, cell.cellIndex - 1, event.x, event.y);
}

/**
 * @param {string} text
 * @param {"col" | "row"} scope
 */
function heading(text, scope) {
  return Object.assign(element(text ? "th" : "td", text), { scope });
}

/** @param {Readout} readout */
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
