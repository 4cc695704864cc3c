// Buttons, the amount of a bet, and picking cards: discards, or Pai Gow's low hand.

const SETTLE = 350; // milliseconds before new buttons work, since a click may be meant for the old
const SECOND_THOUGHTS = 5000; // milliseconds for which a question waits for its answer

const send = (command) => Evennia.msg("text", [command], {});
const lastWager = new Map(); // a Pai Gow player's stakes, from one round to the next

function button(classes, words, act) {
  const made = element("button", classes, words);
  made.type = "button";
  // The table may have moved on before the second half of a double click.
  made.onclick = (event) => event.detail > 1 || act();
  return made;
}

function commandButton(offer) {
  const looks = ["quiet", "minor"].filter((look) => offer[look]).join(" ");
  const made = button(looks, offer.label, () => send(offer.command));
  if ("on" in offer) made.setAttribute("aria-pressed", offer.on);
  return made;
}

function input(type, words, fields) {
  const made = Object.assign(element("input", ""), { type, ...fields });
  made.setAttribute("aria-label", words);
  return made;
}

function sideBet([words, name, most]) {
  const stake = lastWager.get(name) || 0;
  const field =
    most === 1
      ? input("checkbox", words, { checked: stake > 0 })
      : input("number", words, { min: 0, max: most, placeholder: 0, value: stake || "" });
  field.oninput = () => lastWager.set(name, most === 1 ? +field.checked : +field.value);
  return element("label", "side", words, field);
}

/** The rows that choose an amount, and the button that bets it. Amounts are in whole units. */
function wager(offer) {
  const places = offer.places || 0;
  const unit = 10 ** places;
  const [least, most] = [offer.sizes[0][1], offer.sizes.at(-1)[1]];
  const sides = offer.sides || [];
  const typed = input("number", offer.label, {
    min: least / unit,
    max: most / unit,
    step: 1 / unit,
  });
  const slider = input("range", offer.label, { min: least, max: most });
  let amount;
  const go = button("wager", "", () => {
    const staked = sides.filter(([, name]) => lastWager.get(name));
    const words = staked.map(([, name]) => `${name} ${lastWager.get(name)}`);
    send([offer.command, (amount / unit).toFixed(places), ...words].join(" "));
  });
  const sizes = offer.sizes.map(([words, chips]) => button("size", words, () => choose(chips)));

  function choose(chips, typing) {
    slider.value = amount = Math.min(most, Math.max(least, Math.round(chips) || 0));
    if (!typing) typed.value = (amount / unit).toFixed(places);
    if (offer.remember) lastWager.set("main", amount);
    const shown = (amount / unit).toLocaleString("en", { minimumFractionDigits: places });
    go.textContent = `${offer.label} ${shown}`;
    sizes.forEach((size, at) => size.setAttribute("aria-pressed", offer.sizes[at][1] === amount));
  }

  slider.oninput = () => choose(+slider.value);
  typed.oninput = () => choose(typed.value * unit, true);
  // An amount out of range is corrected, and shown, before it can be bet.
  typed.onkeydown = (event) => {
    if (event.key === "Enter")
      Math.round(typed.value * unit) === amount ? go.click() : choose(amount);
  };
  typed.onblur = () => choose(amount);
  choose(offer.remember ? lastWager.get("main") : least);
  const rows = [
    box("row amounts", sizes, slider, typed),
    sides[0] && box("row", sides.map(sideBet)),
  ];
  return { rows, go };
}

/** It throws away the cards that are picked. To throw none away takes a second click. */
function drawButton({ command, labels, confirm }, picked) {
  let asked = null; // when, while the question stands
  let timer = 0;
  const made = button("draw", "", () => {
    if (picked.size) return send([command, ...picked].join(" "));
    if (asked === null) {
      [made.textContent, asked] = [confirm, performance.now()];
      timer = setTimeout(made.relabel, SECOND_THOUGHTS);
    } else if (performance.now() - asked > SETTLE) send(`${command} none`);
  });
  made.relabel = () => {
    clearTimeout(timer);
    [made.textContent, asked] = [labels[picked.size], null];
    made.classList.toggle("quiet", !picked.size);
  };
  made.relabel();
  return made;
}

function controls(offered, picked) {
  const { rows, go } = offered.wager ? wager(offered.wager) : {};
  const draw = offered.draw && drawButton(offered.draw, picked);
  const buttons = box("row moves", (offered.buttons || []).map(commandButton), go, draw);
  return box("controls", offered.say && box("say", offered.say), rows, buttons);
}

/** Make the viewer's cards buttons, which `toggle` their names in the set of those picked. */
function offerCards(drawn, classes, picked, toggle) {
  const picks = [...drawn.querySelectorAll(".you .card")].map((face) => {
    const name = face.dataset.card;
    const pick = element("button", classes);
    pick.setAttribute("aria-label", name);
    pick.onclick = () => {
      toggle(name);
      show();
    };
    face.replaceWith(pick);
    pick.append(face);
    return [pick, name];
  });
  const show = () =>
    picks.forEach(([pick, name]) => pick.setAttribute("aria-pressed", picked.has(name)));
  show();
}

/** The second card that is picked sends both. */
function offerPair(drawn, command, picked) {
  offerCards(drawn, "pick", picked, (name) => {
    if (picked.size === 2) picked.clear(); // that pair was refused
    picked.delete(name) || picked.add(name);
    if (picked.size === 2) send([command, ...picked].join(" "));
  });
}

function offerDiscards(drawn, picked, changed) {
  offerCards(drawn, "pick discard", picked, (name) => {
    picked.delete(name) || picked.add(name);
    changed();
  });
}
