// The two rows under the felt. Only the lower makes a move, and each kind has its own slot there.
// The upper has moves in advance, an amount, a split that is being tried, or words.

const picked = new Set(); // of the viewer's cards: discards, or Pai Gow's low hand

/** Slot -1 is above the last. */
function inSlot(made, slot = 0) {
  made.order = 10 + slot;
  made.classList.add("move");
  made.style.gridArea = `${2 + Math.floor(slot / 4)} / ${1 + 3 * ((slot + 4) % 4)} / auto / span 3`;
  return made;
}

function inAdvance(made, slot = 0) {
  made.order = slot;
  made.classList.add("early");
  made.style.gridArea = `1 / ${1 + 4 * slot} / auto / span 4`;
  return made;
}

function offeredButton(offer) {
  if (offer.opens) return inSlot(button("minor", offer.label, () => open(offer.opens)), offer.slot);
  return ("on" in offer ? inAdvance : inSlot)(commandButton(offer), offer.slot);
}

function offeredWager(offer) {
  const { row, sides, go } = wager(offer);
  return [row, ...sides.map((side, at) => inSlot(side, at)), inSlot(go, 3)];
}

/** It throws away the cards that are picked. To throw none away takes a second click. */
function drawButton({ command, labels, confirm, slot }) {
  const act = () => send([command, ...(picked.size ? picked : ["none"])].join(" "));
  const made = moveButton("draw", "", act, () => !picked.size && confirm);
  made.showPicks = () => {
    made.relabel(labels[picked.size]);
    made.classList.toggle("quiet", !picked.size);
  };
  return inSlot(made, slot);
}

/** Both hands are named as soon as two cards are picked. Only the last button makes the split. */
function splitControls({ say, pick, split }) {
  const way = () =>
    split.ways[[...picked].join(" ")] || split.ways[[...picked].reverse().join(" ")];
  const allowed = () => way() && (!way()[2] || split.may_foul);
  const act = () => allowed() && send([pick, ...picked].join(" "));
  const question = () => allowed() && way()[2] && shown.again;
  const go = moveButton("split", "", act, question);
  const preview = box("preview");
  preview.ariaLive = "polite";
  preview.showPicks = () => {
    const [high, low, foul] = way() || [];
    const half = (name, at) => box("", `${split.halves[at]}: `, element("b", "", name));
    preview.replaceChildren(...(way() ? [high, low].map(half) : [say]));
    preview.classList.toggle("foul", Boolean(foul));
    go.relabel(foul ? split.foul : split.label);
    go.classList.toggle("refused", Boolean(foul));
    go.disabled = !way();
  };
  const advised = split.advised.map(([words, low], at) => {
    const choose = () => {
      picked.clear();
      low.split(" ").forEach((name) => picked.add(name));
      showPicks();
    };
    return inSlot(button("minor", words, choose), at);
  });
  return [preview, ...advised, inSlot(go, 2)];
}

/** Make the viewer's cards buttons. Past the `most`, a new pick takes the place of the oldest. */
function offerCards(drawn, classes, most = Infinity) {
  for (const face of drawn.querySelectorAll(".you .card")) {
    const name = face.dataset.card;
    const pick = button(classes, "", () => {
      picked.delete(name) || picked.add(name);
      if (picked.size > most) picked.delete([...picked][0]);
      showPicks();
    });
    pick.setAttribute("aria-label", name);
    face.replaceWith(pick);
    pick.append(face);
    pick.setAttribute("aria-pressed", picked.has(name));
  }
}

function showPicks() {
  for (const pick of frame.querySelectorAll(".pick"))
    pick.setAttribute("aria-pressed", picked.has(pick.getAttribute("aria-label")));
  for (const control of panel.children) control.showPicks?.();
}

/** The words take whatever room the buttons leave. */
function saying({ lines, earlier, area }) {
  const made = box(
    "say",
    box(
      "",
      lines.map((line) => box("", line)),
      box("earlier", earlier),
    ),
  );
  made.style.gridArea = area;
  return made;
}

function roomForWords({ buttons = [], wager, draw, split }) {
  const early = buttons.filter((each) => "on" in each);
  const slots = buttons.filter((each) => !early.includes(each)).map((each) => each.slot || 0);
  const first = Math.min(...slots, draw ? 0 : 4);
  if (wager || split) return "";
  if (first < 0) return "1 / 1 / 2 / span 9";
  if (early[0]) return first > 1 && `2 / 1 / 3 / span ${3 * first}`;
  return first > 2 ? `1 / 1 / 3 / span ${3 * first}` : "1 / 1 / 2 / span 12";
}

function setControls(picture) {
  const offered = picture.controls || {};
  const { buttons = [], say, why, wager, draw, split } = offered;
  const lines = [...(picture.result || [say]), why].filter(Boolean);
  const earlier =
    !picture.result && !draw && lastResult && `${picture.sheets[0]}: ${lastResult.told}`;
  const area = roomForWords(offered);
  const before = [...panel.children];
  renew(panel, [
    area && [{ lines, earlier, area }, saying],
    ...buttons.map((offer) => [offer, offeredButton]),
    wager && [wager, offeredWager],
    draw && [draw, drawButton],
    split && [offered, splitControls],
  ]);
  for (const control of panel.children) before.includes(control) || control.showPicks?.();
}
