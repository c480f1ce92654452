// For a screen reader: what has just happened, in sentences, and the card and scores as tables.

const SENTENCES_KEPT = 30;
// The touch pad shows the latest too, as many as fit.
const READOUT_LETTERS = 450;

// Each is a new node, so that the same words twice are spoken twice.
function announce(sentences) {
  const region = byId("sentences");
  region.append(...sentences.map((sentence) => element("p", sentence)));
  const latest = [...sentences];
  while (latest.join().length > READOUT_LETTERS) latest.shift();
  byId("readout").firstChild.textContent = latest.join("\n");
  while (region.children.length > Math.max(SENTENCES_KEPT, sentences.length)) region.firstChild.remove();
}

function showSheets(sheets) {
  byId("sheets").replaceChildren(...sheets.map(tableOf));
}

// In place of the sentences, a table that is too small to read on the LCD.
function showEnlarged(sheet) {
  byId("readout").querySelector("table")?.remove();
  if (sheet) byId("readout").append(tableOf(sheet));
}

function tableOf([caption, headings, rows]) {
  const table = element("table");
  const heading = (text, scope) => Object.assign(element(text ? "th" : "td", text), { scope });
  table.createCaption().textContent = caption;
  const top = table.createTHead().insertRow();
  top.append(...headings.map((text) => heading(text, "col")));
  const body = table.createTBody();
  for (const [name, ...cells] of rows) {
    body.insertRow().append(heading(name, "row"), ...cells.map((text) => element("td", text)));
  }
  return table;
}
