// Buttons that send a command, and what keeps them from sending one that was not meant.

const SETTLE = 350; // milliseconds before a button works, since a click may be meant for the last
const SECOND_THOUGHTS = 5000; // milliseconds for which a question waits for its answer
const AIM = 2000; // milliseconds for which a hand may still be on its way to a button that went

let pointer = null; // where the mouse is, or where the last touch was
let spots = []; // each place in the controls, with the last move that was offered there

const ask = (command) => Evennia.msg("text", [command], {});

function send(command) {
  for (const spot of spots) spot.answered = true;
  ask(command);
  if (opened) open(""); // so that they see what comes of it
}

function button(classes, words, act) {
  const made = element("button", classes, words);
  made.type = "button";
  made.onclick = act;
  return made;
}

/**
 * It `act`s at once, unless `question` gives words to ask, or it has taken a cheaper move's place.
 * Then it takes a second press. Its `relabel` gives it words, and withdraws any question.
 */
function moveButton(classes, words, act, question = () => "") {
  let [asking, settling, waiting] = [false, 0, 0];
  const made = button(classes, "", (event) => {
    // The table may have moved on before the second half of a double click.
    if (event.detail > 1 || made.ariaDisabled === "true") return;
    const again = made.over !== undefined && [words, " ", element("small", "", shown.again)];
    const doubt = !asking && (question() || again);
    if (!doubt) {
      made.release();
      made.relabel();
      return act();
    }
    asking = true;
    made.replaceChildren(element("span", "", doubt));
    made.classList.add("asking");
    waiting = setTimeout(made.relabel, SECOND_THOUGHTS);
    settle();
  });
  function settle() {
    made.ariaDisabled = true;
    clearTimeout(settling);
    settling = setTimeout(() => (made.ariaDisabled = null), SETTLE);
  }
  made.relabel = (label = words) => {
    clearTimeout(waiting);
    if (asking) made.ariaDisabled = null;
    [words, asking] = [label, false];
    made.replaceChildren(element("span", "", words));
    made.classList.remove("asking");
    made.classList.toggle("long", words.length > 20);
  };
  made.release = () => delete made.over;
  made.onpointerleave = (event) => event.pointerType === "mouse" && made.release();
  made.relabel();
  settle();
  return made;
}

/** One that is to `confirm` only `once` is trusted after that, in this browser. */
function commandButton(offer, classes = "") {
  const looks = [classes, ...["quiet", "minor"].filter((look) => offer[look])].join(" ");
  const learnt = `pokerTable${offer.once}`;
  const act = () => {
    if (offer.once) localStorage.setItem(learnt, true);
    send(offer.command);
  };
  const question = () => !(offer.once && localStorage.getItem(learnt)) && offer.confirm;
  const made = moveButton(looks, offer.label, act, question);
  made.cost = offer.cost || 0;
  if ("on" in offer) made.setAttribute("aria-pressed", offer.on);
  return made;
}

function trackPointer(area) {
  area.onpointerdown = area.onpointermove = (event) => (pointer = [event.clientX, event.clientY]);
  area.onpointerleave = (event) => (pointer = event.pointerType === "mouse" ? null : pointer);
}

const covers = (edges, [x, y]) =>
  edges.left <= x && x <= edges.right && edges.top <= y && y <= edges.bottom;

const meet = (one, other) =>
  Math.min(one.right, other.right) > Math.max(one.left, other.left) &&
  Math.min(one.bottom, other.bottom) > Math.max(one.top, other.top);

/** Whether a press at these edges could still be meant for what was at a spot. */
function mayBeMeantFor(spot, edges) {
  const recent = performance.now() - spot.gone < AIM;
  const pointedAt = pointer && covers(edges, pointer);
  return spot.answered ? pointedAt && (recent || spot.hand === shown.hand) : pointedAt || recent;
}

/** Mark each new button that stands `over` a cheaper one. The mark lasts for as long as it does. */
function guard(buttons) {
  for (const spot of spots) {
    if (spot.button.isConnected)
      Object.assign(spot, { edges: spot.button.getBoundingClientRect(), answered: false });
    else spot.gone ??= performance.now();
  }
  for (const made of buttons.filter((each) => !spots.some((spot) => spot.button === each))) {
    const edges = made.getBoundingClientRect();
    const under = spots.filter((spot) => spot.gone && meet(spot.edges, edges));
    const meant = under.filter((spot) => mayBeMeantFor(spot, edges));
    const cheapest = Math.min(...meant.map(({ button }) => button.over ?? button.cost ?? 0));
    if (cheapest < made.cost) made.over = cheapest;
    spots = spots.filter((spot) => !under.includes(spot));
    spots.push({ button: made, edges, hand: shown.hand });
  }
}
