// Buttons, the amount of a bet, and picking Pai Gow's low hand.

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

function controls(offered) {
  const { rows, go } = offered.wager ? wager(offered.wager) : {};
  const buttons = box("row moves", (offered.buttons || []).map(commandButton), go);
  return box("controls", offered.say && box("say", offered.say), rows, buttons);
}

/** Make the viewer's cards buttons. The second one that is picked sends both. */
function offerPick(drawn, command, picked) {
  const picks = [...drawn.querySelectorAll(".you .card")].map((face) => {
    const name = face.dataset.card;
    const pick = element("button", "pick");
    pick.setAttribute("aria-label", name);
    pick.onclick = () => {
      if (picked.size === 2) picked.clear(); // that pair was refused
      picked.delete(name) || picked.add(name);
      show();
      if (picked.size === 2) send([command, ...picked].join(" "));
    };
    face.replaceWith(pick);
    pick.append(face);
    return [pick, name];
  });
  const show = () =>
    picks.forEach(([pick, name]) => pick.setAttribute("aria-pressed", picked.has(name)));
  show();
}
