// What the cart calls, and the layout of its picture.

const byId = (id) => document.getElementById(id);
const isRunning = () => document.body.dataset.state === "running";

let events = [];
let part = null; // The part of the canvas that is shown: the case, or the LCD alone.
let scale = 1;

function send(...event) {
  events.push(event);
}

window.psionPage = {
  takeEvents() {
    const taken = events.length ? JSON.stringify(events) : "";
    events = [];
    return taken;
  },

  show(x, y, width, height, caseShown, takesText) {
    part = { x, y, width, height };
    document.body.dataset.state = "running";
    byId("case").disabled = false;
    byId("case").firstChild.textContent = caseShown ? "Hide the case" : "Show the case";
    // Dead keys and input methods compose only in a text box. At other times one would swallow Option-N.
    if (takesText) byId("typing").focus({ preventScroll: true });
    else byId("typing").blur();
    layOut();
  },
};

function layOut() {
  if (!part) return;
  const stage = byId("stage").getBoundingClientRect();
  const ratio = window.devicePixelRatio;
  const fit = Math.min(stage.width / part.width, stage.height / part.height) * ratio;
  // Whole device pixels, unless that would not fit, or would leave a dense phone's keys too small to touch.
  const whole = fit >= 2 || (fit >= 1 && ratio < 2);
  scale = (whole ? Math.floor(fit) : fit) / ratio;
  const centred = (room, length) => `${Math.round(((room - length * scale) / 2) * ratio) / ratio}px`;
  byId("view").classList.toggle("shrunk", fit < 1);
  Object.assign(byId("view").style, {
    transform: `translate(${centred(stage.width, part.width)}, ${centred(stage.height, part.height)}) scale(${scale})`,
    transformOrigin: "0 0",
    width: `${part.width}px`,
    height: `${part.height}px`,
  });
  Object.assign(byId("pyxel-screen").style, { left: `${-part.x}px`, top: `${-part.y}px` });
}

new ResizeObserver(layOut).observe(byId("stage"));
window.addEventListener("resize", layOut);

function openGameInAddress() {
  send("open", location.hash.slice(1).toLowerCase());
}

openGameInAddress();
window.addEventListener("hashchange", openGameInAddress);

