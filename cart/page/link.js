// Hands over the link to a game's review.

import { byId } from "./dom.js";

/**
 * Copies the link. Where the clipboard is refused, as on plain HTTP or in a frame, it is shown for copying by hand.
 * @param {string} line The words that go before the link.
 * @param {string} record
 */
export async function copyLink(line, record) {
  const text = `${line}\n${location.href.split("#")[0]}#review=${record}`.trim();
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    const box = byId("link-text", HTMLTextAreaElement);
    box.value = text;
    byId("link", HTMLDialogElement).showModal();
    box.select();
  }
}
