// The felt: a ring of seats for Hold'em, and the house facing its players in the other games.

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

function cards(names, scene) {
  return (names ? names.split(" ") : []).map((name) => {
    const drawn = card(name);
    if (scene.five && name !== "??")
      drawn.classList.add(scene.five.includes(name) ? "best" : "idle");
    return drawn;
  });
}

function hand(held, scene) {
  return box("hand", box("cards", cards(held.cards, scene)), box("hand-name", held.name));
}

function seat(row, scene) {
  const marks = ["you", "turn", "out"].filter((name) => row[name]);
  const gain = row.won?.startsWith("+");
  const plate = box(
    "plate",
    box("name", row.name),
    row.stack && box("stack", row.stack),
    row.button && box("button", "D"),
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
  const seats = rows.map((row, index) => {
    const [x, y, betX, betY] = PLACES[SPREADS[rows.length][index]];
    return [placed(seat(row, scene), x, y), placed(bet(row), betX, betY)];
  });
  const podium =
    scene.podium &&
    box(
      "podium",
      scene.podium.map((line) => box("", line)),
    );
  return box("ring", box("baize"), podium || middle(scene), seats.flat());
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
