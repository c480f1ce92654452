// The address and the machine follow each other, so that reload, Back and Forward go where a person expects.

import { send } from "./events.js";

// The history has this state wherever the machine wrote the address, and none where a person or a link did.
const WRITTEN_HERE = "psion-port";

/**
 * Writes what follows the # in the address.
 * @param {[address: string, isNewPlace: boolean]} change Only a new place is added to the history.
 */
export function showAddress([address, isNewPlace]) {
  const url = location.href.split("#")[0] + (address && `#${address}`);
  // A frame shares its history with the page around it, whose Back button must stay its own.
  const adds = isNewPlace && window === window.top;
  try {
    history[adds ? "pushState" : "replaceState"](WRITTEN_HERE, "", url);
  } catch (error) {
    // Safari refuses when it is asked too often, and so does a frame that has no address of its own.
    console.warn(error);
  }
}

const followAddress = () => send("open", location.hash.slice(1), history.state === WRITTEN_HERE);

window.addEventListener("hashchange", followAddress);
if (location.hash) followAddress();
