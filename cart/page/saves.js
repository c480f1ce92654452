// The Saves dialog: drive M: goes out as a zip, and comes back by picker or drop. The cart does the judging.

const ABOUT_SAVES =
  "Your games and scores are kept in this browser. Download them as a zip to keep them safe, or to play on " +
  "elsewhere. Loading a zip adds its scores to yours, and you can also drop one on this page.";

// The zip that is waiting for an answer.
let arrived = null;

function showSaves(note, asking = false) {
  byId("saves-note").textContent = note;
  byId("saves-offer").hidden = asking;
  byId("saves-question").hidden = !asking;
  if (!byId("saves").open) byId("saves").showModal();
  byId(asking ? "keep-games" : "download").focus();
}

function download() {
  const { zip, note } = JSON.parse(cartSaves.download());
  if (zip) {
    const address = URL.createObjectURL(new Blob([fromBase64(zip)], { type: "application/zip" }));
    Object.assign(element("a"), { href: address, download: "psion-port-saves.zip" }).click();
    setTimeout(() => URL.revokeObjectURL(address), 60000);
  }
  showSaves(note);
}

async function receive(file) {
  if (!file || !isRunning()) return;
  try {
    // One byte too many is enough for the cart to refuse it.
    arrived = new Uint8Array(await file.slice(0, cartSaves.most_bytes + 1).arrayBuffer());
  } catch {
    return showSaves("That cannot be read as a file. Nothing was changed.");
  }
  loadArrived("ask");
}

function loadArrived(aboutGames) {
  const { note, asking } = JSON.parse(cartSaves.load(arrived, aboutGames));
  showSaves(note, asking);
  send("drive changed");
}

byId("open-saves").addEventListener("click", () => showSaves(ABOUT_SAVES));
byId("download").addEventListener("click", download);
byId("pick").addEventListener("click", () => byId("picker").click());
byId("keep-games").addEventListener("click", () => loadArrived("keep"));
byId("replace-games").addEventListener("click", () => loadArrived("replace"));

byId("picker").addEventListener("change", async ({ target }) => {
  await receive(target.files[0]);
  target.value = "";
});

window.addEventListener("dragover", (event) => event.preventDefault());
window.addEventListener("drop", (event) => {
  event.preventDefault();
  start();
  receive(event.dataTransfer.files[0]);
});
