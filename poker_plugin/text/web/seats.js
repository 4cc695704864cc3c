// A seat: as a plate under its cards, as a small tile, or as a tile beside cards of full size.

const [SEEN, FITS] = [9, 11]; // letters that a plate shows of a long name, and of a whole one
const SEEN_BESIDE = 3; // and of one that has a mark beside it
const MARK = 7; // letters that fit in such a mark

function cards(names, scene, slim) {
  return (names ? names.split(" ") : []).map((name) => {
    const drawn = card(name, slim);
    if (scene.five && name !== "??")
      drawn.classList.add(scene.five.includes(name) ? "best" : "idle");
    return drawn;
  });
}

/** Where some cards are face up, those that were dealt face down come first, and lie lower. */
function hand(held, scene, slim) {
  const all = cards(held.cards, scene, slim);
  const up = all.filter((each) => held.up?.includes(each.dataset.card));
  const down = all.filter((each) => !up.includes(each));
  if (held.up) down.forEach((each) => each.classList.add("down"));
  const fan = box(all.length > 2 ? "cards fan" : "cards", down, up);
  fan.style.setProperty("--gaps", all.length - 1);
  return box("hand", fan, !slim && box("hand-name", held.name));
}

function hands(row, scene, slim) {
  const all = (row.hands || []).map((held) => hand(held, scene, slim));
  return box("hands", all);
}

/** What tells a name from others that would be cut short to the same beginning. */
function difference(name, rows) {
  const alike = (length) =>
    rows
      .map((row) => row.name.toLowerCase())
      .filter((other) => other.slice(0, length) === name.slice(0, length).toLowerCase());
  if (name.length <= FITS || alike(SEEN).length < 2) return "";
  const words = (text) => text.match(/\p{N}+|[^\p{N}\p{P}\s]+/gu) || [];
  const own = words(name);
  const forks = new Map(); // by word, the letters at which others part from it
  for (const other of alike(SEEN_BESIDE).map(words)) {
    const at = own.findIndex((word, place) => word.toLowerCase() !== other[place]);
    if (at < 0) continue;
    const letter = [...own[at].toLowerCase()].findIndex((each, n) => each !== other[at]?.[n]);
    forks.set(at, [...(forks.get(at) || []), letter < 0 ? own[at].length - 1 : letter]);
  }
  const telling = (word, letters) =>
    word.length <= MARK || Math.max(...letters) < MARK - 2
      ? word
      : `\u2026${word.slice(Math.min(...letters.filter((n) => n >= MARK - 2)) - 1)}`;
  return own.flatMap((word, at) => (forks.has(at) ? [telling(word, forks.get(at))] : [])).join(" ");
}

function nameLine(row, rows) {
  const name = box("name", row.name);
  name.title = row.name;
  const apart = difference(row.name, rows);
  return apart ? box("alike", name, box("apart", apart)) : name;
}

function looks(row) {
  const won = row.won?.startsWith("+") && "winner";
  return ["seat", ...["you", "turn", "out"].filter((name) => row[name]), won || ""].join(" ");
}

const bet = (row) => row.bet && box("bet", element("i", "chip"), row.bet);
const stack = (row) => row.stack && box("stack", row.stack);
const dealer = (row) => row.button && box("button", shown.faces?.button || "D");
const net = (row) => row.net && box(`tag ${row.net.startsWith("+") ? "gain" : "loss"}`, row.net);
const notes = (row) => [row.mark, row.note].filter(Boolean).map((words) => box("tag", words));

function seat(row, rows, scene) {
  const plate = box(
    "plate",
    nameLine(row, rows),
    stack(row),
    dealer(row),
    row.turn && [box("fuse"), box("clock")],
    box("tags", net(row), notes(row.net && row.stack === "0" ? { mark: row.mark } : row)),
  );
  return box(looks(row), hands(row, scene), plate);
}

function heading(row, rows) {
  const clock = row.turn && [box("clock"), box("fuse")];
  return box("line head", dealer(row), nameLine(row, rows), clock);
}

function tile(row, rows, scene) {
  const held = hands(row, scene, true);
  const crowded = held.querySelectorAll(".card").length > 5;
  return box(
    `${looks(row)} tile`,
    heading(row, rows),
    box("line", stack(row), crowded && notes(row), bet(row), net(row)),
    box("line held", held, !crowded && notes(row)),
  );
}

function wideSeat(row, rows, scene) {
  const plate = box(
    "tile",
    heading(row, rows),
    box("line", stack(row), bet(row), net(row)),
    box("line", notes(row)),
  );
  return box(`${looks(row)} wide`, plate, hands(row, scene));
}
