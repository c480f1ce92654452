// The touch pad: a real button for each command of whatever is on top. It takes the place of the case's keys.

const ARROWS = { Left: "←", Up: "↑", Down: "↓", Right: "→" };
// The cells of a three by three grid that have a pip, for each face.
const PIPS = ["", "5", "37", "357", "1379", "13579", "134679"];

function choosePad() {
  const padShown = touchScreen.matches && document.body.classList.contains("bare");
  document.body.classList.toggle("with-pad", padShown);
  // With the case shown, its own keys do the typing.
  byId("typing").inputMode = padShown ? phoneKeyboard : "none";
}

function showPad(buttons) {
  for (const group of document.querySelectorAll("[data-group]")) {
    const wanted = buttons.filter((button) => button.group === group.dataset.group);
    // A key that stays is not made anew, so it keeps the focus, and a finger that is on it.
    const old = new Map([...group.children].map((key) => [key.dataset.label, key]));
    const keys = wanted.map((button) => dress(old.get(button.label) ?? newKey(button.label), button));
    for (const key of old.values()) if (!keys.includes(key)) key.remove();
    for (const [place, key] of keys.entries()) {
      if (group.children[place] !== key) group.insertBefore(key, group.children[place] ?? null);
    }
  }
}

function newKey(label) {
  const key = Object.assign(element("button"), { type: "button" });
  key.dataset.label = label;
  key.addEventListener("click", (event) => {
    const byPointer = event.detail > 0;
    if (byPointer && fingerStrayed) return;
    const { x, y } = byPointer ? event : key.getBoundingClientRect();
    forgetTyping();
    send("tap", label, Math.round(x), Math.round(y));
  });
  return key;
}

function dress(key, button) {
  const look = JSON.stringify(button);
  if (key.dataset.look === look) return key;
  key.dataset.look = look;
  const { label, group, face, value, on, advised, enabled } = button;
  const legend = group === "arrow" ? (ARROWS[label] ?? label) : label;
  key.replaceChildren(face ? dieFace(face) : element("span", legend));
  if (value) key.append(" ", element("b", value));
  // A box is lit as a hint, where any other key is lit because it is down.
  const hinted = on && group === "box";
  key.ariaLabel = [`${label} ${value}`.trim(), face, hinted && "suggested", advised && "the coach's choice"].filter(Boolean).join(", ");
  key.ariaPressed = (on && !hinted) || group === "die" ? on : null;
  key.classList.toggle("on", on);
  key.classList.toggle("advised", advised);
  key.disabled = !enabled;
  return key;
}

function dieFace(face) {
  const die = element("span", "", "face");
  for (const cell of "123456789") die.append(element("i", "", PIPS[face].includes(cell) ? "pip" : ""));
  return die;
}

touchScreen.addEventListener("change", choosePad);
