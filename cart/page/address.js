// What follows the # in the page's address opens an app.

import { send } from "./events.js";

const followAddress = () => send("open", location.hash.slice(1));

window.addEventListener("hashchange", followAddress);
followAddress();
