// The one picture: where it sits in the page, how it is updated, and its clock.

const WIDE = 44; // the least widths of the two layouts, in ems
const NARROW = 29;
const [SMALLEST, LARGEST] = [6, 24]; // font sizes, in pixels

const host = box("");
host.id = "poker-table";
const shadow = host.attachShadow({ mode: "open" }); // the page's styles and ours cannot meet
const frame = box("frame", box(""), box(""), box(""));
shadow.append(element("style", "", STYLE), frame);
const paneSize = new ResizeObserver(() => requestAnimationFrame(fit));

let shown = null; // the picture, while there is one
let arrived = 0; // when it came
let hidden = localStorage.getItem("pokerTableHidden") === "true";
const picked = new Set();
let clock = { ends: 0, length: 1 };
let ticker = 0;

// The client sends every key to its own input line. Ours keep those that work them.
frame.addEventListener("keydown", (event) => {
  if (event.target.matches("input") || [" ", "Enter"].includes(event.key)) event.stopPropagation();
  if (event.repeat && event.key === "Enter") event.preventDefault(); // a held key is one click
});

/** One that has a question to `confirm` takes a second click, within a few seconds. */
function link({ label, command, confirm }) {
  const made = button("link", label, () => {
    if (!confirm || made.textContent === confirm) return send(command);
    made.textContent = confirm;
    setTimeout(() => (made.textContent = label), SECOND_THOUGHTS);
  });
  return made;
}

function header(picture) {
  const fold = button("link", picture.fold[+hidden], () => {
    localStorage.setItem("pokerTableHidden", (hidden = !hidden));
    frame.firstChild.replaceWith(header(shown));
    fit();
  });
  const links = picture.links.map(link);
  const notes = (picture.notes || []).map((note) => element("span", "note", note));
  const countdown = element("span", "note countdown");
  const title = box(
    "title",
    element("b", "", picture.title),
    " ",
    picture.stakes,
    notes,
    countdown,
  );
  return box("header", title, links, fold);
}

/** Beside the text in a wide pane, and above it in a narrow one, as large as there is room for. */
function fit() {
  const text = document.getElementById("messagewindow");
  if (!shown || !text) return;
  const pane = text.parentElement;
  if (host.parentElement !== pane) {
    pane.append(host);
    paneSize.disconnect();
    paneSize.observe(pane);
  }
  const [width, height] = [pane.clientWidth, pane.clientHeight];
  const beside = !hidden && width > 1.3 * height;
  const room = beside ? [Math.min(0.6 * width, 1.25 * height), height] : [width, 0.74 * height];
  const narrow = 1.05 * room[1] > room[0];
  const following = text.scrollHeight - text.scrollTop - text.clientHeight < 40;
  for (const [look, on] of Object.entries({ narrow, hidden, four: shown.four })) {
    frame.classList.toggle(look, Boolean(on));
  }
  frame.style.width = `${room[0]}px`;
  let size = hidden ? 13 : Math.min(LARGEST, room[0] / (narrow ? NARROW : WIDE));
  do frame.style.fontSize = `${size}px`;
  while (frame.offsetHeight > room[1] && (size *= 0.97) > SMALLEST);
  Object.assign(pane.style, { display: "flex", flexDirection: beside ? "row" : "column-reverse" });
  Object.assign(text.style, { flex: "1 1 0", minWidth: 0, minHeight: 0 });
  if (following) text.scrollTop = text.scrollHeight;
}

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
  frame.querySelector(".countdown").textContent = shown.countdown
    ? countdown(...shown.countdown)
    : "";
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
  const old = frame.children[1];
  const known = before?.hand === picture.hand ? faces(old).map((face) => face.dataset.card) : [];
  const drawn = felt(picture);
  for (const face of faces(drawn)) face.classList.toggle("new", !known.includes(face.dataset.card));
  if (picture.controls?.pick) offerPair(drawn, picture.controls.pick, picked);
  if (picture.controls?.draw)
    offerDiscards(drawn, picked, () => frame.querySelector(".draw").relabel());
  const focused = shadow.activeElement?.querySelector(".card")?.dataset.card;
  old.replaceWith(drawn);
  if (focused) drawn.querySelector(`.pick[aria-label="${focused}"]`)?.focus();
}

function setControls(picture) {
  const drawn = controls(picture.controls || {}, picked);
  const group = element("fieldset", "", drawn);
  group.disabled = true;
  setTimeout(() => (group.disabled = false), SETTLE);
  frame.lastChild.replaceWith(group);
}

function draw(picture) {
  const before = shown;
  // Only what has changed is replaced, so an amount that is half typed stays.
  const changed = (...parts) =>
    !before || parts.some((part) => JSON.stringify(before[part]) !== JSON.stringify(picture[part]));
  [shown, arrived] = [picture, performance.now()];
  if (changed("token")) picked.clear();
  if (changed("title", "stakes", "notes", "links")) frame.firstChild.replaceWith(header(picture));
  if (changed("scenes", "token", "faces")) setFelt(picture, before);
  if (changed("controls")) setControls(picture);
  const stillAwaited = (name) => awaited(picture).includes(name);
  setClock(picture, !changed("token") && awaited(before).some(stillAwaited));
  fit();
  tidy();
}

function remove() {
  host.parentElement?.style.removeProperty("display");
  host.remove();
  paneSize.disconnect();
  clearInterval(ticker);
  [shown, ticker] = [null, 0];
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
