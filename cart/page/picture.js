// Shows Pyxel's canvas as large as there is room for: enlarged by a whole number, then shrunk smoothly to fit.

// The part of Pyxel's canvas that is shown: the case, or the LCD alone.
let shownPart = null;
// Pyxel's own canvas can be read only in the frame that drew it.
const still = document.createElement("canvas");

function showPart([x, y, width, height]) {
  shownPart = { x, y, width, height };
  layOut();
}

function takePicture() {
  const source = byId("canvas");
  if (still.width !== source.width) Object.assign(still, { width: source.width, height: source.height });
  still.getContext("2d").drawImage(source, 0, 0);
  paint();
}

function paint() {
  const picture = byId("picture");
  const pen = picture.getContext("2d");
  const { x, y, width, height } = shownPart;
  pen.imageSmoothingEnabled = false;
  pen.drawImage(still, x, y, width, height, 0, 0, picture.width, picture.height);
}

function layOut() {
  if (!shownPart) return;
  const { width, height } = shownPart;
  const stage = byId("stage").getBoundingClientRect();
  const ratio = window.devicePixelRatio;
  const scale = Math.min(stage.width / width, stage.height / height);
  const onDevicePixels = (length) => `${Math.round(length * ratio) / ratio}px`;
  Object.assign(byId("view").style, {
    left: onDevicePixels((stage.width - width * scale) / 2),
    top: onDevicePixels((stage.height - height * scale) / 2),
    width: onDevicePixels(width * scale),
    height: onDevicePixels(height * scale),
  });
  const whole = Math.max(Math.ceil(scale * ratio - 0.001), 1);
  Object.assign(byId("picture"), { width: width * whole, height: height * whole });
  paint();
}

// From a place in the window to a pixel of the case.
function placeOnCase({ clientX, clientY }) {
  const view = byId("view").getBoundingClientRect();
  return [
    shownPart.x + Math.floor(((clientX - view.left) / view.width) * shownPart.width),
    shownPart.y + Math.floor(((clientY - view.top) / view.height) * shownPart.height),
  ];
}

new ResizeObserver(layOut).observe(byId("stage"));
// A move to another screen changes the density alone.
window.addEventListener("resize", layOut);
byId("canvas").addEventListener("webglcontextlost", () => fail(PICTURE_LOST));
