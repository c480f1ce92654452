// The page's own buttons, for the case and the full screen, and the dialogs' way out.

function showCase(shown) {
  document.body.classList.toggle("bare", !shown);
  byId("case").lastElementChild.textContent = shown ? "Hide the case" : "Show the case";
  choosePad();
}

byId("case").addEventListener("click", () => send("case"));

// An iPhone has no full screen for a page, and a frame has one only if it is allowed.
byId("full-screen").hidden = !document.fullscreenEnabled;

byId("full-screen").addEventListener("click", () => {
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  change.catch(console.warn);
});

document.addEventListener("fullscreenchange", () => {
  byId("full-screen").lastElementChild.textContent = document.fullscreenElement ? "Leave full screen" : "Full screen";
});

for (const button of document.querySelectorAll("dialog .close")) {
  button.addEventListener("click", () => button.closest("dialog").close());
}

// Where the clipboard is refused, as on plain HTTP or in a frame, the text is shown for copying by hand.
async function copyLink(line, record) {
  const text = `${line}\n${location.href.split("#")[0]}#review=${record}`.trim();
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    const box = byId("link").querySelector("textarea");
    box.value = text;
    byId("link").showModal();
    box.select();
  }
}
