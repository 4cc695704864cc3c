// The one picture: its parts, how they are updated, and its clock.

const host = box("");
host.id = "poker-table";
const shadow = host.attachShadow({ mode: "open" }); // the page's styles and ours cannot meet
const PARTS = ["header", "felt", "sheet", "controls", "hole"].map((name) => box(name));
const [header, table, sheet, panel, hole] = PARTS;
const frame = box("frame", PARTS);
shadow.append(element("style", "", STYLE), frame);
trackPointer(frame);

let shown = null; // the picture, while there is one
let arrived = 0; // when it came
let clock = { ends: 0, length: 1 };
let ticker = 0;

// The client sends every key to its own input line. Ours keep those that work them.
frame.addEventListener("keydown", (event) => {
  if (event.target.matches("input") || [" ", "Enter"].includes(event.key)) event.stopPropagation();
  if (event.repeat && event.key === "Enter") event.preventDefault(); // a held key is one click
});

function countdown(words, seconds) {
  const left = Math.max(0, Math.round(seconds - (performance.now() - arrived) / 1000));
  return `${words} ${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
}

function tick() {
  if (window.options.html === false) return remove(); // no more updates will come
  const left = Math.max(0, clock.ends - performance.now()) / 1000;
  const timed = left > 0 && clock.length > 3; // a computer player's pause is no clock
  frame.style.setProperty("--left", timed ? left / clock.length : 0);
  frame.dataset.hurry = timed && left <= 5;
  for (const face of frame.querySelectorAll(".clock"))
    face.textContent = timed ? Math.ceil(left) : "";
  for (const face of frame.querySelectorAll(".countdown"))
    face.textContent = shown.countdown ? countdown(...shown.countdown) : "";
}

function awaited({ scenes = [] }) {
  return scenes.flatMap(({ seats = [] }) => seats.filter((row) => row.turn).map((row) => row.name));
}

function setClock(picture, sameDecision) {
  const length = picture.seconds || 0;
  const ends = performance.now() + 1000 * length;
  if (!sameDecision || Math.abs(ends - clock.ends) > 1500) clock = { ends, length };
  ticker ||= setInterval(tick, 200);
  tick();
}

function setFelt(picture, before) {
  const faces = (within) => [...within.querySelectorAll(".card:not(.back)")];
  const known = before?.hand === picture.hand ? faces(table).map((face) => face.dataset.card) : [];
  const drawn = felt(picture);
  for (const face of faces(drawn)) face.classList.toggle("new", !known.includes(face.dataset.card));
  if (picture.controls?.pick) offerCards(drawn, "pick", 2);
  if (picture.controls?.draw) offerCards(drawn, "pick discard");
  const focused = shadow.activeElement?.querySelector(".card")?.dataset.card;
  table.replaceChildren(drawn);
  if (focused) drawn.querySelector(`.pick[aria-label="${focused}"]`)?.focus();
}

/** What differs from one layout to the other. */
function redraw() {
  setHeader();
  setFelt(shown, shown);
  setSheet();
}

function draw(picture) {
  if (shown && (shown.title !== picture.title || shown.hand > picture.hand)) lastResult = null;
  const before = shown;
  // Only what has changed is replaced, so an amount that is half typed stays.
  const changed = (...parts) =>
    !before || parts.some((part) => JSON.stringify(before[part]) !== JSON.stringify(picture[part]));
  [shown, arrived] = [picture, performance.now()];
  if (changed("token")) picked.clear();
  keepResult(picture);
  setHeader();
  if (changed("scenes", "token", "faces")) setFelt(picture, before);
  setControls(picture);
  updateSheet(picture, before);
  fit();
  const stillAwaited = (name) => awaited(picture).includes(name);
  setClock(picture, !changed("token") && awaited(before).some(stillAwaited));
  tidy();
}

function remove() {
  givePanesBack();
  clearInterval(ticker);
  for (const each of [header, panel]) renew(each, []);
  [shown, ticker, lastResult, opened, spots] = [null, 0, null, "", []];
  tidy();
}

/** Our messages leave nothing in the scrollback. */
function tidy() {
  queueMicrotask(() =>
    document.querySelectorAll("script.poker-update").forEach((each) => each.remove()),
  );
}

if (window.pokerTable)
  window.pokerTable.remove(); // from before the server's reload
else {
  plugin_handler.add("poker_table", {
    onConnectionClose: () => window.pokerTable.remove(),
    onLayoutChanged: () => setTimeout(window.pokerTable.fit),
  });
}
window.pokerTable = { draw, remove, fit };
