// The header, and the two sheets that it lays over the felt: the last hand, and the menu.
// The server fills a sheet when it is opened, so that no other update has to look anything up.

let opened = ""; // "last" or "menu", while one is
let filling = {}; // the server's latest for it
let adding = 0; // the chips that have been chosen in the menu
let lastResult = null;

const ownRow = ({ scenes = [] }) =>
  scenes.flatMap(({ seats = [] }) => seats).find((row) => row.you);

function keepResult({ result, scenes = [] }) {
  const rows = scenes.flatMap(({ seats = [] }) => seats).filter((row) => row.net);
  const nets = rows.map((row) => `${row.name} ${row.net}`).join(", ");
  if (result) lastResult = { told: result.join(" "), nets };
}

function open(name) {
  [opened, filling, adding] = [name, {}, 0];
  if (name) ask(`poker picture ${name}`);
  setHeader();
  setSheet();
}

function setHidden(now) {
  localStorage.setItem("pokerTableHidden", (hidden = now));
  open("");
  fit();
}

/** Those that a phone has in its menu. */
const ownLinks = () => [
  ...shown.links.map((link) => [link, () => commandButton(link, "link")]),
  [shown.fold[+hidden], (words) => button("link", words, () => setHidden(!hidden))],
];

function title([name, stakes, ...notes]) {
  const countdown = element("span", "note countdown");
  const more = notes.map((note) => element("span", "note", note));
  return box("title", element("b", "", name), " ", stakes, countdown, more);
}

const titleWords = () => [shown.title, shown.stakes, ...(shown.notes || [])];

function setHeader() {
  const [last, menu, close] = shown.sheets;
  const opener = (name, words) => [
    name,
    () => {
      const made = button("link", words, () => open(opened === name ? "" : name));
      made.show = () => (made.textContent = opened === name ? close : words);
      return made;
    },
  ];
  const links = ownLinks();
  renew(header, [
    [titleWords(), title],
    !hidden && opener("last", last),
    !hidden && (compact || ownRow(shown)) && opener("menu", menu),
    ...(hidden ? links.slice(-1) : compact ? [] : links),
  ]);
  for (const each of header.children) each.show?.();
}

function lastHand([result, lines]) {
  const summary = result && box("summary", box("", result.told), box("earlier", result.nets));
  return [summary, ...lines.map((line) => box("told", line))];
}

/** The range moves with the player's stack, but an amount that they have chosen stays. */
function addChips([say, offer]) {
  const { row, typed, go } = wager({ ...offer, start: adding || offer.start });
  row.oninput = row.onclick = () => (adding = typed.amount());
  if (sheet.querySelector("input:focus")) queueMicrotask(() => typed.focus());
  return box("adding", box("", say), row, go);
}

const gamesToChoose = ({ say, buttons }) =>
  box("games", box("", say), ...buttons.map((offer) => commandButton(offer, "link")));

function setSheet() {
  const { buttons = [], say, wager, games, about } = filling.menu || {};
  const menu = [
    games && [games, gamesToChoose],
    ...(compact ? ownLinks() : []),
    ...buttons.map((offer) => [offer, () => commandButton(offer, "link")]),
    wager && [[say, wager], addChips],
    about && [about, (words) => box("about", words)],
    compact && [titleWords(), title],
  ];
  const last = [[[lastResult, filling.last || []], lastHand]];
  renew(sheet, { menu, last }[opened] || []);
  sheet.hidden = !opened;
  table.inert = Boolean(opened);
}

/** An open menu is kept true to the viewer's seat. */
function updateSheet(picture, before) {
  const [own, was] = [ownRow(picture), before && ownRow(before)];
  const seat = (row, of) => JSON.stringify([row?.stack, row?.note, of?.hand]);
  if (picture.sheet?.[opened]) filling = picture.sheet;
  else if (opened === "menu" && seat(own, picture) !== seat(was, before)) ask("poker picture menu");
  setSheet();
}
