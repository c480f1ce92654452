// All that the cart may ask of the page. It imports this as `psion_page`, in psion_port/hosts/page/start.py.

import { showAddress } from "./address.js";
import { showCase } from "./bar.js";
import { eventsAreWaiting, showBusy, takeEvents } from "./events.js";
import { copyLink } from "./link.js";
import { rest, wakeSound } from "./loop.js";
import { showPad } from "./pad.js";
import { showPart, takePicture } from "./picture.js";
import { attachSaves } from "./saves.js";
import { showTyping } from "./typing.js";
import { announce, showEnlarged, showLatest, showReadouts, showReason } from "./words.js";

/** @type {Record<string, (value: never) => void>} */
const SHOW = {
  address: showAddress,
  part: showPart,
  case: showCase,
  typing: showTyping,
  pad: showPad,
  readouts: showReadouts,
  enlarged: showEnlarged,
  reason: showReason,
  latest: showLatest,
  sentences: announce,
};

/**
 * Shows the parts of the machine's state that have changed.
 * @param {string} changes JSON, with some of the names in SHOW.
 */
function show(changes) {
  for (const [name, value] of Object.entries(JSON.parse(changes))) SHOW[name](/** @type {never} */ (value));
}

/**
 * @param {boolean} pictureIsNew
 * @param {boolean} sounding
 * @param {boolean} busy
 * @param {number} restSeconds How long nothing will change, unless the player acts.
 */
function endFrame(pictureIsNew, sounding, busy, restSeconds) {
  if (sounding) wakeSound();
  // Pyxel draws after this function returns.
  queueMicrotask(() => {
    if (pictureIsNew) takePicture();
    if (eventsAreWaiting()) return;
    showBusy(busy);
    rest(restSeconds * 1000);
  });
}

export const bridge = { attachSaves, takeEvents, show, endFrame, copy: copyLink };
