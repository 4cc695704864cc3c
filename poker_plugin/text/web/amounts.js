// Choosing an amount, with any side bets. Amounts are in whole units, such as hundredths.

const filled = (words, ...facts) => words.replace(/\{(\d)\}/g, (_, at) => facts[at]);

function input(type, words, fields) {
  const made = Object.assign(element("input", ""), { type, ...fields });
  made.setAttribute("aria-label", words);
  return made;
}

/** What is typed replaces what it holds. Its `amount` is NaN if that is not in whole units. */
function amountBox(words, places, fields) {
  const unit = 10 ** places;
  const made = input("number", words, { step: 1 / unit, ...fields });
  made.inputMode = places ? "decimal" : "numeric";
  made.onfocus = made.onclick = () => made.select();
  made.amount = () => {
    const units = made.validity.badInput ? NaN : made.value * unit;
    return Math.abs(units - Math.round(units)) < 1e-6 ? Math.round(units) : NaN;
  };
  return made;
}

/** One that has only one stake, of 1, is a switch. */
function sideBet([words, name, most, least, stake, range]) {
  const field =
    most === 1
      ? input("checkbox", words, { checked: stake > 0 })
      : amountBox(words, 0, { min: 0, max: most, placeholder: 0, value: stake || "" });
  const amount = field.amount || (() => +field.checked);
  const fault = () => amount() !== 0 && !(least <= amount() && amount() <= most) && range;
  const drawn = element("label", "side", element("span", "", words), field);
  return { drawn, field, name, amount, fault, stake };
}

/** The row that chooses an amount, the side bets, and the button that bets it all. */
function wager(offer) {
  const places = offer.places || 0;
  const unit = 10 ** places;
  const [least, most] = [offer.sizes[0][1], offer.sizes.at(-1)[1]];
  const start = offer.start || least;
  const written = (chips) => (chips / unit).toLocaleString("en", { minimumFractionDigits: places });
  const typed = amountBox(offer.label, places, { min: least / unit, max: most / unit });
  const slider = input("range", offer.label, { min: least, max: most });
  const sizes = offer.sizes.map(([words, chips]) => button("size", words, () => choose(chips)));
  const sides = (offer.sides || []).map(sideBet);
  const onTheSide = () => sides.reduce((sum, side) => sum + side.amount(), 0);
  const isPlaced = () =>
    offer.placed && typed.amount() === start && sides.every((side) => side.amount() === side.stake);

  /** The box that is wrong, and why. */
  function fault() {
    if (!(least <= typed.amount() && typed.amount() <= most)) return [typed, offer.range];
    const side = sides.find((each) => each.fault());
    if (side) return [side.field, side.fault()];
    return typed.amount() + onTheSide() > offer.stack && [typed, offer.short];
  }

  const go = moveButton("wager", "", () => {
    if (fault()) return fault()[0].focus();
    const staked = sides.filter((side) => side.amount());
    const words = staked.map((side) => `${side.name} ${side.amount()}`);
    if (!isPlaced())
      send([offer.command, (typed.amount() / unit).toFixed(places), ...words].join(" "));
  });
  go.ariaLive = "polite";

  function show() {
    const [amount, wrong] = [typed.amount(), fault()];
    let words = `${isPlaced() ? offer.placed : offer.label} ${written(amount)}`;
    if (onTheSide()) words = filled(offer.with_sides, words, written(onTheSide()));
    if (amount + onTheSide() === offer.stack) words = filled(offer.all_in, words);
    go.relabel(wrong ? wrong[1] : words);
    go.classList.toggle("refused", Boolean(wrong));
    go.classList.toggle("minor", Boolean(isPlaced()));
    go.cost = wrong ? 0 : amount + onTheSide();
    go.release(); // whoever chooses an amount has seen the decision
    for (const field of [typed, ...sides.map((side) => side.field)])
      field.ariaInvalid = field === wrong[0];
    if (!wrong) slider.value = amount;
    sizes.forEach((size, at) => size.setAttribute("aria-pressed", offer.sizes[at][1] === amount));
  }

  function choose(chips) {
    typed.value = (chips / unit).toFixed(places);
    show();
  }

  slider.oninput = () => choose(+slider.value);
  for (const field of [typed, ...sides.map((side) => side.field)]) {
    field.oninput = () => {
      go.ariaDisabled = null; // nothing that is typed here was meant for an earlier button
      show();
    };
    field.onkeydown = (event) => {
      if (event.key === "Enter" && !event.repeat) go.click();
    };
  }
  choose(start);
  const row = box("amounts", sizes, slider, typed);
  return { row, typed, sides: sides.map((side) => side.drawn), go };
}
