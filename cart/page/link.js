// Hands over the link to a game's review, and opens one that is pasted into the page.

import { byId } from "./dom.js";
import { send } from "./events.js";

/**
 * Copies the link. Where the clipboard is refused, as on plain HTTP or in a frame, it is shown for copying by hand.
 * @param {string} line The words that go before the link.
 * @param {string} record It is empty for a result that has no record, and so no link.
 */
export async function copyLink(line, record) {
  const link = record && `${location.href.split("#")[0]}#review=${record}`;
  const text = `${line}\n${link}`.trim();
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    const box = byId("link-text", HTMLTextAreaElement);
    box.value = text;
    byId("link", HTMLDialogElement).showModal();
    box.select();
    return;
  }
  send("copied", Boolean(line), Boolean(record));
}

document.addEventListener("paste", (event) => send("pasted", event.clipboardData?.getData("text") ?? ""));
