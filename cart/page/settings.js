// What the packager has to say about this page. psion_port/cli/packager/pages.py writes it.

import { byId } from "./dom.js";

/**
 * @typedef {object} Build
 * @property {"online" | "offline" | "site"} kind
 * @property {string} folder Where the runtime is. The offline page has it inside, and leaves this empty.
 * @property {Record<string, number>} sizes The bytes of each part, by the name that parts.js gives it.
 */

/** @type {Build} */
export const BUILD = JSON.parse(byId("build").textContent);
