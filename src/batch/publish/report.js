"use strict";
// However many results there are, only so many are in the document at a time.
const PAGE = 50;
const STATUSES = ["review", "unsolvable", "multiple", "timeout", "error", "no_grid", "solved"];
const NOT_URGENT = 9;
const MAX_EXPLAINED = 6;

const byId = (id) => document.getElementById(id);
const texts = byId("results").textContent.trim().split("\n");
const [{ folder }, ...rows] = texts.map((line) => JSON.parse(line));
rows.sort((a, b) => (a.urgency ?? NOT_URGENT) - (b.urgency ?? NOT_URGENT));

const filters = {
  all: () => true,
  "needs a look": (row) => row.urgency !== null,
  ...Object.fromEntries(STATUSES.map((status) => [status, (row) => row.record.status === status])),
  "with mistakes": (row) => row.record.mistakes.length > 0,
  reviewed: (row) => row.record.reviewed,
};
const view = { filter: "all", first: 0 };

// Strings among the children become text nodes, never markup.
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

const number = (count) => count.toLocaleString("en");
const spaced = (status) => status.replace("_", " ");
const onWindows = navigator.userAgent.includes("Windows");
const quoted = (name) => {
  if (/^[\w./-]+$/.test(name)) return name;
  return onWindows ? `"${name}"` : `'${name.replaceAll("'", "'\\''")}'`;
};
const symbol = (record, value) => (value ? record.symbols[value - 1] : "empty");

// The walls, cages and diagonals of a variant, in units of one cell.
function lines(size, { walls, outlines, diagonals }) {
  const drawn = (tag, attributes, ...children) => {
    const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
    made.append(...children);
    return made;
  };
  const path = ([name, all]) => drawn("path", { class: name, d: all.map(([from, to]) => `M${from}L${to}`).join("") });
  return drawn("svg", { viewBox: `0 0 ${size} ${size}` }, ...Object.entries({ diagonals, outlines, walls }).map(path));
}

function board(record, drawing) {
  const sums = new Map(drawing?.sums);
  const about = (details, name) => details?.some(({ sum, wall }) => sum === name || wall?.includes(name));
  const cells = record.givens.flatMap((givens, row) =>
    givens.map((given, column) => {
      const name = `r${row + 1}c${column + 1}`;
      const entry = record.entries[row][column];
      const value = given || entry || (byId("answers").checked && record.solution?.[row][column]);
      const classes = [
        given ? "given" : entry ? "entry" : "answer",
        drawing?.shaded.includes(name) && "shaded",
        !drawing && row > 0 && row % record.box[0] === 0 && "top",
        !drawing && column > 0 && column % record.box[1] === 0 && "left",
        record.doubtful.some(({ cell }) => cell === name) && "doubtful",
        about(record.doubtful_details, name) && "doubtful",
        about(record.corrected_details, name) && "corrected",
        record.corrected.some(({ cell }) => cell === name) && "corrected",
        [...record.mistakes, ...record.conflicts].includes(name) && "wrong",
      ];
      const className = classes.filter(Boolean).join(" ");
      const sum = sums.has(name) && element("small", {}, String(sums.get(name) || "?"));
      return element("span", { className, title: name }, sum, value && symbol(record, value));
    }),
  );
  return element("div", { className: "board" }, ...cells, drawing && lines(record.size, drawing));
}

function sentences(record, variant) {
  const name = (value) => symbol(record, value);
  const doubt = ({ cell, read, confidence, alternatives }) => {
    const others = alternatives.length ? `, but may be ${alternatives.map(name).join(" or ")}` : "";
    return `${cell} reads as ${name(read)} (${Math.floor(confidence * 100)}% sure)${others}.`;
  };
  const correction = ({ cell, read, used }) => {
    const seen = read ? `looked like ${name(read)}` : "did not look like a clue";
    return `${cell} ${seen}, but the rules need ${name(used)}.`;
  };
  const isUntold = ({ cell }) =>
    !record.hidden?.includes(cell) && record.corrected.every((it) => it.cell !== cell);
  return [
    record.message,
    record.mistakes.length > 0 && `Mistakes: ${record.mistakes.join(", ")}.`,
    ...(variant?.sentences ?? []),
    ...record.corrected.slice(0, MAX_EXPLAINED).map(correction),
    ...record.doubtful.filter(isUntold).slice(0, MAX_EXPLAINED).map(doubt),
    record.hidden && !record.message && `Hidden: ${record.hidden.join(", ")}.`,
    record.reviewed && "A person has reviewed this.",
  ].filter(Boolean);
}

function card({ record, pages, siblings, urgency, variant, original, overlay, flattened }) {
  const page = pages > 1 ? record.page : null;
  const grid = siblings > 1 ? record.index : null;
  const command = ["gridlens correct", quoted(folder), quoted(record.source)];
  command.push(page && `--page ${page}`, grid && `--grid ${grid}`);
  const advice = [
    "If the reading is right, confirm it. If not, add a --set r3c5=8 for each wrong cell.",
    record.cages && "A sum is --set r1c1=sum:17, a wall --set r1c1/r1c2=cage, and no wall --set r1c1+r1c2=cage.",
    record.regions && "A wall is --set r1c1/r1c2=region, and no wall --set r1c1+r1c2=region.",
    "If it is no Sudoku at all, add --not-a-sudoku.",
  ];
  const isEmpty = record.status === "no_grid";
  command.push(isEmpty && "--not-a-sudoku");
  const words = element(
    "div",
    {},
    element("span", { className: `status ${record.status}` }, spaced(record.status)),
    element("h2", {}, element("bdi", {}, record.source), page && `, page ${page}`, grid && `, grid ${grid}`),
    record.rules && element("p", { className: "aside" }, variant.title),
    ...sentences(record, variant).map((sentence) => element("p", {}, sentence)),
    element(
      "p",
      {},
      element("a", { href: original + (page ? `#page=${page}` : "") }, "Original"),
      overlay && " · ",
      overlay && element("a", { href: overlay }, "Overlay"),
    ),
  );
  if ((record.givens || isEmpty) && urgency !== null) {
    const said = isEmpty ? "If it holds no Sudoku, say so." : advice.filter(Boolean).join(" ");
    words.append(element("p", { className: "aside" }, said));
    words.append(element("code", {}, command.filter(Boolean).join(" ")));
  }
  const photo = flattened && element("img", { loading: "lazy", src: flattened, alt: "The grid as photographed" });
  const made = element("article", {}, photo, record.givens && board(record, variant?.drawing), words);
  made.style.setProperty("--size", record.size ?? 1);
  return made;
}

function show(changes) {
  Object.assign(view, changes);
  const sought = byId("search").value.toLowerCase();
  const found = rows.filter((row) => filters[view.filter](row) && row.record.source.toLowerCase().includes(sought));
  const shown = found.slice(view.first, view.first + PAGE);
  const last = view.first + shown.length;
  byId("list").replaceChildren(...shown.map(card));
  byId("range").textContent = last ? `${number(view.first + 1)}–${number(last)} of ${number(found.length)}` : "Nothing matches";
  byId("previous").disabled = view.first === 0;
  byId("next").disabled = last === found.length;
  for (const button of byId("filters").children) {
    button.setAttribute("aria-pressed", button.value === view.filter);
  }
  if ("first" in changes) scrollTo(0, 0);
}

for (const [filter, test] of Object.entries(filters)) {
  const count = rows.filter(test).length;
  const onclick = () => show({ filter, first: 0 });
  if (count) byId("filters").append(element("button", { value: filter, onclick }, `${spaced(filter)} (${number(count)})`));
}
const urgent = rows.filter(filters["needs a look"]).length;
byId("summary").textContent =
  `${number(rows.length)} result${rows.length === 1 ? "" : "s"} in ${folder}. ` +
  (urgent ? `What needs a look comes first: ${number(urgent)} of them.` : "Nothing needs a look.");
byId("search").oninput = () => show({ first: 0 });
byId("answers").onchange = () => show({});
byId("previous").onclick = () => show({ first: view.first - PAGE });
byId("next").onclick = () => show({ first: view.first + PAGE });
show({});
