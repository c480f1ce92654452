// Dead keys, input methods and a phone's keyboard work only in a text box, so there is one while the game takes text.

// What the box held when the cart was last told.
let typed = [];
let phoneKeyboard = "text";

const takesText = () => document.body.classList.contains("typing");

function isComposing(event) {
  return event.target === byId("typing") && (event.isComposing || event.key === "Dead" || event.keyCode === 229);
}

function focusGame() {
  byId(takesText() ? "typing" : "view").focus({ preventScroll: true });
}

// At other times the box would swallow Option-N, and keep a phone's keyboard up.
function showTyping(keyboard) {
  const gameHasFocus = [document.body, byId("view"), byId("typing")].includes(document.activeElement);
  document.body.classList.toggle("typing", Boolean(keyboard));
  phoneKeyboard = keyboard || "text";
  choosePad();
  forgetTyping();
  if (gameHasFocus && document.hasFocus()) focusGame();
}

function forgetTyping() {
  byId("typing").value = "";
  typed = [];
}

// A phone's keyboard rewrites the whole word as it goes, so the cart is sent the difference.
function sendTyping(event) {
  if (event.isComposing && !touchScreen.matches) return;
  const now = [...byId("typing").value];
  let same = 0;
  while (same < typed.length && typed[same] === now[same]) same++;
  send("text", typed.length - same, now.slice(same).join(""));
  typed = now;
}

byId("typing").addEventListener("input", sendTyping);
byId("typing").addEventListener("compositionend", sendTyping);
