// Where the picture sits in the page. Its size goes by the room alone, so that no button moves.

const [WIDE, TALL] = [44, 40]; // the full picture, in ems
const [SMALLEST, LARGEST] = [12.5, 24]; // its font sizes, in pixels

let compact = false; // there is no room for that, so it has a phone's layout
let hidden = localStorage.getItem("pokerTableHidden") === "true";
const pageStyle = element("style", "", PAGE_STYLE);
const paneSize = new ResizeObserver(() => requestAnimationFrame(fit));
let panes = []; // the text's, and the input line's if the client has only those two

/** The client's own layout is left alone: ours is only laid over it. */
function takePanes(text) {
  const all = [...document.querySelectorAll(".lm_content")];
  const line = all.length === 2 && all.find((each) => each.querySelector(".inputfield"));
  const found = [text.parentElement, line].filter(Boolean);
  if (found.length === panes.length && found.every((each, at) => each === panes[at])) return;
  givePanesBack();
  panes = found;
  document.head.append(pageStyle);
  panes[0].append(host);
  panes.forEach((each) => paneSize.observe(each));
}

function givePanesBack() {
  for (const each of panes) {
    delete each.dataset.poker;
    each.classList.remove("poker-phone");
  }
  paneSize.disconnect();
  pageStyle.remove();
  host.remove();
  panes = [];
}

/** The text and the input line lie over the place that the compact picture leaves for them. */
function fillHole(pane, line) {
  const [edges, within] = [hole.getBoundingClientRect(), pane.getBoundingClientRect()];
  const height = edges.height - (line?.offsetHeight || 0);
  const lengths = { left: edges.x - within.x, top: edges.y - within.y, width: edges.width, height };
  for (const each of panes)
    for (const [name, length] of Object.entries(lengths))
      each.style.setProperty(`--poker-${name}`, `${length}px`);
}

/** Beside the text in a wide pane, and above it in a narrow one. On a phone it has the page. */
function fit() {
  const text = document.getElementById("messagewindow");
  if (!shown || !text) return;
  const following = text.scrollHeight - text.scrollTop - text.clientHeight < 40;
  takePanes(text);
  const [pane, line] = panes;
  const phone = Boolean(line) && !hidden && (innerWidth < 600 || innerHeight < 500);
  pane.classList.toggle("poker-phone", phone);
  if (line) line.dataset.poker = phone ? "line" : "";
  const [width, height] = [pane.clientWidth, pane.clientHeight];
  const beside = !hidden && width > 1.3 * height;
  const room = beside ? [Math.min(0.6 * width, 1.25 * height), height] : [width, 0.74 * height];
  const size = Math.min(LARGEST, room[0] / WIDE, room[1] / TALL);
  const was = compact;
  compact = !hidden && (phone || size < SMALLEST);
  pane.dataset.poker = compact ? "under" : beside ? "beside" : "above";
  for (const [look, on] of Object.entries({ compact, beside, hidden, four: shown.four }))
    frame.classList.toggle(look, Boolean(on));
  frame.style.width = compact ? "" : `${room[0]}px`;
  frame.style.fontSize = compact || hidden ? "" : `${size}px`;
  if (compact) fillHole(pane, phone && line);
  if (compact !== was) redraw();
  if (following || compact !== was) text.scrollTop = text.scrollHeight;
  guard([...frame.querySelectorAll("button.move, .early, .sheet .wager")]);
}
