// Elements, and the cards. These scripts are joined into one by page.py, and hold no markup,
// since jQuery rewrites whatever looks like a tag in a message.

/** Strings among the children become text, never HTML. Empty children are left out. */
function element(tag, classes, ...children) {
  const made = document.createElement(tag);
  made.className = classes;
  made.append(...children.flat().filter(Boolean));
  return made;
}

const box = (classes, ...children) => element("div", classes, ...children);

/** Make these a parent's children. Those that it has already stay put, and so keep any focus. */
function arrange(parent, children) {
  for (const old of [...parent.children]) if (!children.includes(old)) old.remove();
  children.forEach((child, at) => {
    if (parent.children[at] !== child) parent.insertBefore(child, parent.children[at] || null);
  });
}

/** Each wanted thing is some data and a function that draws it. It is drawn only if it is new. */
function renew(parent, wanted) {
  const old = parent.drawn || new Map();
  parent.drawn = new Map(
    wanted.filter(Boolean).map(([data, make]) => {
      const key = JSON.stringify(data);
      return [key, old.get(key) || [make(data)].flat().filter(Boolean)];
    }),
  );
  const children = [...parent.drawn.values()].flat();
  arrange(
    parent,
    children.sort((one, other) => (one.order || 0) - (other.order || 0)),
  );
}

function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

// Each fills a square of 100.
const STEM = "M47 58h6c0 20 4 31 15 40H32c11-9 15-20 15-40z";
const disc = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 1 ${2 * r} 0a${r} ${r} 0 1 1 ${-2 * r} 0z`;
const SUITS = {
  c: disc(50, 25, 23) + disc(25, 59, 23) + disc(75, 59, 23) + disc(50, 52, 12) + STEM,
  d: "M50 0Q68 28 90 50Q68 72 50 100Q32 72 10 50Q32 28 50 0z",
  h: "M50 97C38 76 3 56 3 29C3 1 42-6 50 25C58-6 97 1 97 29C97 56 62 76 50 97z",
  s: "M50 1C62 20 96 38 96 60C96 84 60 90 50 64C40 90 4 84 4 60C4 38 38 20 50 1z" + STEM,
};
const STAR = "M50 2L62 36L98 37L69 59L80 94L50 73L20 94L31 59L2 37L38 36z";
const CROWNS = {
  K: "M8 62L0 14L28 36L50 0L72 36L100 14L92 62z",
  Q: "M12 62L4 30L24 42L34 20L50 38L66 20L76 42L96 30L88 62z" + disc(50, 14, 9),
  J: "M14 62L10 40L32 48L50 28L68 48L90 40L86 62z",
};

const mark = (d, x, y, size, more = {}) =>
  shape("path", { d, transform: `translate(${x} ${y}) scale(${size / 100})`, ...more });

/** A theme's own mark for a suit, in a square as `mark` has. */
const glyph = (text, x, y, size) =>
  shape("text", { x: x + size / 2, y: y + 0.9 * size, style: `font-size:${1.1 * size}px` }, text);

/** A card such as "As", "JK" or "??". Its corner is enough to read it; a `slim` one is no more. */
function card(name, slim) {
  const drawn = element("span", name === "??" ? "card back" : `card suit-${name[1]}`);
  drawn.dataset.card = name;
  if (name === "??") return drawn;
  const joker = name === "JK";
  const own = shown.faces || {};
  const suit = (...place) =>
    !joker && own[name[1]]
      ? glyph(own[name[1]], ...place)
      : mark(joker ? STAR : SUITS[name[1]], ...place);
  const rank = joker ? own.JK || "Jk" : own[name[0]] || name[0].replace("T", "10");
  const narrow = rank[1] ? { textLength: 24, lengthAdjust: "spacingAndGlyphs" } : {};
  const face = shape(
    "svg",
    { viewBox: slim ? "0 0 30 52" : "0 0 60 84" },
    shape("text", { x: 15, y: slim ? 23 : 25, ...narrow }, rank),
    ...(slim ? [suit(4, 27, 22)] : [suit(7, 30, 16), suit(24, 46, 32)]),
  );
  const crown = !joker && !slim && CROWNS[name[0]];
  if (crown) face.append(mark(crown, 28, 27, 24, { class: "crown" }));
  drawn.append(face);
  return drawn;
}
