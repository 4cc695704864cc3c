// The felt: a ring of seats for poker, or on a phone rows of them; and
// the house facing its players in the other games.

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

function podium(scene) {
  const lines = scene.podium?.map((line) => box("", line));
  return lines && box("podium", lines);
}

function middle(scene, slim) {
  const board = cards(scene.board, scene, slim);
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
    return [placed(seat(row, rows, scene), x, y), placed(bet(row), betX, betY)];
  });
  const centre = podium(scene) || middle(scene);
  return box(open ? "ring open" : "ring", box("baize"), centre, seats.flat());
}

/** Those who are not the viewer, in the order of play from the viewer's left. */
function others(rows, all, scene) {
  const tiles = rows.map((row) => tile(row, all, scene));
  return tiles[0] && box([1, 2, 4].includes(rows.length) ? "others few" : "others", tiles);
}

function inRows(scene) {
  const all = scene.seats || [];
  const rest = all.filter((row) => !row.you);
  const full = rest.length > 6;
  return box(
    full ? "rows baize full" : "rows baize roomy",
    others(rest, all, scene),
    !(full && scene.podium) && middle(scene),
    podium(scene),
    all.filter((row) => row.you).map((row) => wideSeat(row, all, scene)),
  );
}

function bankroll([chips, goal, words]) {
  const level = box("level");
  level.style.width = `${Math.min(100, (100 * chips) / goal)}%`;
  return box("bankroll", level, box("words", words));
}

function lane(scene) {
  const rows = scene.seats || [];
  const spot = (row) =>
    compact ? wideSeat(row, rows, scene) : box("spot", seat(row, rows, scene), bet(row));
  const near = (row) => row.you || rows.length === 1;
  const far = rows.filter((row) => !near(row));
  return box(
    "lane baize",
    box("house", spot(scene.house)),
    middle(scene),
    podium(scene),
    others(far, rows, scene),
    box("near", rows.filter(near).map(spot)),
    scene.bar && !scene.podium && bankroll(scene.bar),
  );
}

/** One of several, as a watcher sees them. */
function match(scene, players) {
  const dealt = scene.house.hands?.map((held) => hand(held, scene, true));
  const board = scene.board && box("cards", cards(scene.board, scene, true));
  return box(
    "match",
    box("line house", box("hands", dealt), board, scene.house.stack, bet(scene.house)),
    podium(scene) || box("aside", scene.pot),
    tile(scene.seats[0], players, scene),
  );
}

function felt(picture) {
  const scenes = picture.scenes || [];
  if (picture.ring) return (compact ? inRows : ring)(scenes[0]);
  if (scenes.length === 1) return lane(scenes[0]);
  const players = scenes.map((scene) => scene.seats[0]);
  const matches = scenes.map((scene) => match(scene, players));
  return box("matches baize", matches);
}
