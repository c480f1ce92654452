// All that passes between the page and the cart, whose side is psion_port/hosts/page/window.py.

// The cart's PageWindow and SavesDialog.
let cart = null;
let cartSaves = null;
let events = [];

function send(...event) {
  events.push(event);
  wake();
}

const SHOW = {
  part: showPart,
  case: showCase,
  typing: showTyping,
  pad: showPad,
  sheets: showSheets,
  enlarged: showEnlarged,
  sentences: announce,
};

window.psionPage = {
  attach(pageWindow, savesDialog) {
    cart = pageWindow;
    cartSaves = savesDialog;
  },

  takeEvents() {
    const taken = events.length ? JSON.stringify(events) : "";
    events = [];
    return taken;
  },

  show(changes) {
    for (const [name, value] of Object.entries(JSON.parse(changes))) SHOW[name](value);
  },

  // Pyxel draws after this returns.
  endFrame(pictureIsNew, sounding, restSeconds) {
    if (sounding) wakeSound();
    queueMicrotask(() => {
      if (pictureIsNew) takePicture();
      if (!events.length) rest(restSeconds * 1000);
    });
  },

  copy: copyLink,
};

const followAddress = () => send("open", location.hash.slice(1));

window.addEventListener("hashchange", followAddress);

// Another tab has saved. One that is out of sight needs to hear of that only once.
window.addEventListener("storage", ({ key }) => {
  const told = events.some(([name]) => name === "drive changed");
  if (key?.startsWith("psion-port:") && !told) send("drive changed");
});

function follow(query, name) {
  const tell = () => send(name, query.matches);
  query.addEventListener("change", tell);
  tell();
}

follow(touchScreen, "touch");
follow(matchMedia("(prefers-reduced-motion)"), "still");
// On a screen this small, the case's keys are too small for a finger.
if (touchScreen.matches && matchMedia("(max-width: 599px), (max-height: 499px)").matches) send("bare");
followAddress();
