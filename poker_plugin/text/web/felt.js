// The felt: a ring of seats for poker, and the house facing its players in the other games.

// Places round the table, clockwise from the bottom: a seat's x and y, then its bet's, in percent.
const PLACES = [
  [50, 86, 50, 66],
  [21, 83, 31, 67],
  [10, 61, 24, 62],
  [10, 33, 25, 35],
  [26, 13, 33, 30],
  [50, 12, 50, 29],
  [74, 13, 67, 30],
  [90, 33, 75, 35],
  [90, 61, 76, 62],
  [79, 83, 69, 67],
  [13, 70, 29, 66],
  [14, 24, 29, 32],
  [86, 24, 71, 32],
  [87, 70, 71, 66],
  [15, 78, 35, 67],
  [14, 50, 35, 50],
  [86, 50, 65, 50],
  [85, 78, 65, 67],
  [15, 22, 35, 30],
  [85, 22, 65, 30],
];
// Which of them are used, by the number of seats.
const SPREADS = [
  [],
  [0],
  [0, 5],
  [0, 11, 12],
  [0, 3, 5, 7],
  [0, 2, 4, 6, 8],
  [0, 10, 11, 5, 12, 13],
  [0, 2, 3, 4, 6, 7, 8],
  [0, 1, 2, 11, 5, 12, 8, 9],
  [0, 1, 2, 3, 4, 6, 7, 8, 9],
  [0, 1, 2, 3, 4, 5, 6, 7, 8, 9],
];
// With no board the hands are longer, so the seats keep clear of the edges and the bets move in.
const OPEN_SPREADS = [
  [],
  [0],
  [0, 5],
  [0, 18, 19],
  [0, 15, 5, 16],
  [0, 15, 4, 6, 16],
  [0, 14, 18, 5, 19, 17],
  [0, 14, 15, 4, 6, 16, 17],
  [0, 14, 15, 18, 5, 19, 16, 17],
];
const [SEEN, FITS] = [9, 11]; // letters that a plate shows of a long name, and of a whole one

function cards(names, scene) {
  return (names ? names.split(" ") : []).map((name) => {
    const drawn = card(name);
    if (scene.five && name !== "??")
      drawn.classList.add(scene.five.includes(name) ? "best" : "idle");
    return drawn;
  });
}

/** Where some cards are face up, those that were dealt face down come first, and lie lower. */
function hand(held, scene) {
  const all = cards(held.cards, scene);
  const up = all.filter((each) => held.up?.includes(each.dataset.card));
  const down = all.filter((each) => !up.includes(each));
  if (held.up) down.forEach((each) => each.classList.add("down"));
  const fan = box(all.length > 2 ? "cards fan" : "cards", down, up);
  fan.style.setProperty("--gaps", all.length - 1);
  return box("hand", fan, box("hand-name", held.name));
}

/** The words that tell a name from others that would be cut short to the same beginning. */
function difference(name, rows) {
  const start = (text) => text.slice(0, SEEN).toLowerCase();
  const words = (text) => text.match(/\p{N}+|[^\p{N}\p{P}\s]+/gu) || [];
  const own = words(name);
  const forks = rows
    .filter((row) => name.length > FITS && start(row.name) === start(name))
    .map((row) => words(row.name.toLowerCase()))
    .map((other) => own.findIndex((word, at) => word.toLowerCase() !== other[at]));
  return own.filter((_, at) => forks.includes(at)).join(" ");
}

function nameLine(row, scene) {
  const name = box("name", row.name);
  const apart = difference(row.name, scene.seats || []);
  return apart ? box("alike", name, box("apart", apart)) : name;
}

function seat(row, scene) {
  const marks = ["you", "turn", "out"].filter((name) => row[name]);
  const gain = row.won?.startsWith("+");
  const plate = box(
    "plate",
    nameLine(row, scene),
    row.stack && box("stack", row.stack),
    row.button && box("button", shown.faces?.button || "D"),
    row.turn && [box("fuse"), box("clock")],
    (row.won || row.note) &&
      box(row.won ? `tag ${gain ? "gain" : "loss"}` : "tag", row.won || row.note),
  );
  plate.title = row.name;
  const hands = box(
    "hands",
    (row.hands || []).map((held) => hand(held, scene)),
  );
  return box(["seat", ...marks, gain ? "winner" : ""].join(" "), hands, plate);
}

const bet = (row) => row.bet && box("bet", element("i", "chip"), row.bet);

function middle(scene) {
  const board = cards(scene.board, scene);
  const spaces = Array.from({ length: (scene.spaces || 0) - board.length }, () => box("space"));
  return box(
    "middle",
    box("pots", scene.pot && box("pot", element("i", "chip"), scene.pot)),
    (scene.spaces || scene.board) && box("board", board, spaces),
    scene.aside && box("aside", scene.aside),
  );
}

function placed(drawn, x, y) {
  if (drawn) Object.assign(drawn.style, { left: `${x}%`, top: `${y}%` });
  return drawn;
}

function ring(scene) {
  const rows = scene.seats || [];
  const open = !scene.spaces && OPEN_SPREADS[rows.length];
  const seats = rows.map((row, index) => {
    const [x, y, betX, betY] = PLACES[(open || SPREADS[rows.length])[index]];
    return [placed(seat(row, scene), x, y), placed(bet(row), betX, betY)];
  });
  const podium =
    scene.podium &&
    box(
      "podium",
      scene.podium.map((line) => box("", line)),
    );
  return box(open ? "ring open" : "ring", box("baize"), podium || middle(scene), seats.flat());
}

function bankroll([chips, goal, words]) {
  const level = box("level");
  level.style.width = `${Math.min(100, (100 * chips) / goal)}%`;
  return box("bankroll", level, box("words", words));
}

function lane(scene) {
  const rows = scene.seats || [];
  const spot = (row) => box("spot", seat(row, scene), bet(row));
  const near = (row) => row.you || rows.length === 1;
  return box(
    "lane",
    box("house", spot(scene.house)),
    middle(scene),
    box("others", rows.filter((row) => !near(row)).map(spot)),
    box("near", rows.filter(near).map(spot)),
    scene.bar && bankroll(scene.bar),
  );
}

function felt(picture) {
  const scenes = picture.scenes || [];
  if (picture.ring) return ring(scenes[0]);
  return box(scenes[1] ? "lanes baize several" : "lanes baize", scenes.map(lane));
}
