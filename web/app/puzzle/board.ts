// The grid as elements: a cell for each cell, and one drawing over them for the lines.

import { at, cellsNamed, doubts, label, nameOf, range, valueAt } from "../grid.ts";
import type { Group, Part, PuzzleRecord, Unclear, View } from "../protocol.ts";
import { fill, h, set, svg } from "../ui/dom.ts";
import { followDrags } from "./dragging.ts";
import { diagonals, hintLines, notesGrid, notesInsets, rules, unclearWalls } from "./drawing.ts";

/** What is shown besides the puzzle itself. */
export interface Showing {
  selected: number | undefined;
  /** The cells that Check found fault with. */
  faulted: Set<number>;
  /** Whether to show what the chosen entry repeats. On a page just read, that would spoil Check. */
  repeats: boolean;
  solution: boolean;
  part: Part | undefined;
  /** What a drag draws, while the rules are being entered. */
  drafted: Group | undefined;
  asked: Unclear | undefined;
}

/** All that decides how one cell looks and is spoken. */
interface Look {
  kind: "given" | "entry" | "answer" | "guess" | "empty";
  text: string;
  flags: string[];
  badge: string;
  sum: string;
  /** The cage and the region that it is in, in words. */
  places: string[];
  /** The small digits, each with the emphasis that a hint gives it. */
  notes: [value: number, emphasis: string][];
}

const SPOKEN: Record<string, string> = {
  given: "clue",
  entry: "entered",
  answer: "answer",
  guess: "best guess",
  doubtful: "hard to read",
  covered: "covered",
  corrected: "changed to fit the rules",
  clash: "clashes",
  faulted: "mistake",
  suspect: "may be a mistake",
  shaded: "shaded",
  vague: "sum hard to read",
};

function places({ record, layout: { groups } }: View, cell: number): string[] {
  const cage = record.cages?.[groups.cage[cell] ?? -1];
  return [
    ...(cage ? [`${cage.sum > 0 ? `${cage.sum} ` : ""}cage at ${cage.cells[0]}`] : []),
    ...(record.regions ? [`region ${at(record.regions, cell)}`] : []),
  ];
}

function looks(view: View, showing: Showing): Look[] {
  const { record, clashes, layout, unclear } = view;
  const { selected, faulted, repeats, solution, part, drafted } = showing;
  const { size } = record;
  const named = (names: string[]) => cellsNamed(names, size);
  const covered = named(record.hidden ?? []);
  const chosen = part ? undefined : selected;
  const chosenValue = chosen === undefined ? 0 : valueAt(record, chosen);
  const all = range(size * size);
  const near = new Set(chosen === undefined ? [] : [chosen, ...(layout.peers[chosen] ?? [])]);
  const isInLine = (cell: number) => near.has(cell);
  const owners = layout.groups[drafted ?? "cage"];
  const grouped = all.filter(
    (cell) => owners[cell] !== null && owners[cell] === owners[chosen ?? -1],
  );
  const sums = new Map(layout.drawing.sums);
  const alike = all.filter((cell) => chosenValue > 0 && valueAt(record, cell) === chosenValue);
  const repeated = repeats && named(clashes).has(chosen ?? -1) ? alike.filter(isInLine) : [];
  const doubtful = new Set(doubts(record).filter((cell) => !covered.has(cell)));
  const flagged: Record<string, Set<number>> = {
    doubtful,
    covered,
    corrected: named(record.corrected.map(({ cell }) => cell)),
    clash: new Set([...named(record.conflicts), ...repeated]),
    faulted: new Set([...faulted].filter((cell) => !doubtful.has(cell))),
    suspect: new Set([...faulted].filter((cell) => doubtful.has(cell))),
    near: drafted ? new Set() : near,
    alike: new Set(drafted ? [] : alike),
    grouped: new Set(grouped),
    shaded: named(layout.drawing.shaded),
    vague: named(unclear.flatMap(({ detail }) => ("sum" in detail ? detail.sum : []))),
    housed: named(part?.houses.flatMap(({ cells }) => cells) ?? []),
  };
  const pencilled = part && Object.keys(part.notes).length > 0 ? part.notes : record.notes;
  return all.map((cell) => {
    const name = nameOf(cell, size);
    const [value, answer] = [valueAt(record, cell), solution ? at(record.solution, cell) : 0];
    const flags = Object.keys(flagged).filter((flag) => flagged[flag]?.has(cell));
    const role = part?.cells.find((it) => it.cell === name);
    const notes = new Map((pencilled?.[name] ?? []).map((note) => [note, ""]));
    for (const it of part?.candidates ?? []) if (it.cell === name) notes.set(it.value, it.emphasis);
    const isUnsure = flags.includes("doubtful") || flags.includes("covered");
    const isPutRight = value > 0 && answer > 0 && answer !== value;
    if (isPutRight && !isUnsure && !flags.includes("faulted")) flags.push("faulted");
    if (role) flags.push("cast", `role-${role.role}`);
    let kind: Look["kind"] = at(record.givens, cell) > 0 ? "given" : "entry";
    if (value === 0)
      kind = answer === 0 ? "empty" : record.status === "solved" ? "answer" : "guess";
    return {
      kind,
      text: label(record, value || answer),
      flags,
      badge: role?.letter ?? (isPutRight ? label(record, answer) : isUnsure ? "?" : ""),
      sum: sums.has(name) || flags.includes("vague") ? String(sums.get(name) || "?") : "",
      places: places(view, cell),
      notes: value > 0 || answer > 0 ? [] : [...notes],
    };
  });
}

function paint(element: HTMLElement, look: Look, record: PuzzleRecord): void {
  const [columns] = notesGrid(record.size);
  const note = ([value, emphasis]: [number, string]) => {
    const small = h("i", { class: emphasis && `mark ${emphasis}` }, label(record, value));
    small.style.gridArea = `${Math.ceil(value / columns)} / ${((value - 1) % columns) + 1}`;
    return small;
  };
  const notes = look.notes.map(([value]) => label(record, value)).join(" ");
  const spoken = [
    element.dataset.cell,
    look.kind === "empty"
      ? notes
        ? `notes ${notes}`
        : "empty"
      : `${SPOKEN[look.kind]} ${look.text}`,
    ...look.places,
    ...look.flags.flatMap((flag) => SPOKEN[flag] ?? []),
  ];
  set(element, {
    class: ["cell", look.kind, ...look.flags].join(" "),
    "aria-label": spoken.join(", "),
  });
  fill(
    element,
    look.sum && h("span", { class: "sum" }, look.sum),
    look.text && h("span", { class: look.text.length > 1 ? "value long" : "value" }, look.text),
    look.notes.length > 0 && h("span", { class: "notes" }, ...look.notes.map(note)),
    look.badge && h("b", { class: "badge" }, look.badge),
  );
}

export interface Gestures {
  tap(cell: number): void;
  /** The keyboard's focus has come to a cell. */
  reach(cell: number): void;
  drag(cells: number[]): void;
}

export class Board {
  readonly element: HTMLElement;
  #cells: HTMLElement[];
  #painted: string[] = [];
  #lines: SVGElement;
  #underlay: SVGElement;
  #isMovingFocus = false;

  constructor({ size }: PuzzleRecord, gestures: Gestures) {
    this.#cells = range(size * size).map((cell) => {
      const element = h("div", { role: "gridcell", "data-cell": nameOf(cell, size) });
      element.addEventListener("click", () => gestures.tap(cell));
      element.addEventListener("focus", () => {
        if (!this.#isMovingFocus && element.matches(":focus-visible")) gestures.reach(cell);
      });
      return element;
    });
    const row = (index: number) =>
      h("div", { role: "row" }, ...this.#cells.slice(index * size, (index + 1) * size));
    const numbers = (side: string) =>
      h(
        "div",
        { class: `numbers ${side}`, "aria-hidden": "true" },
        ...range(size).map((index) => h("span", {}, String(index + 1))),
      );
    const layer = (style: string) =>
      svg("svg", { class: style, viewBox: `0 0 ${size} ${size}`, "aria-hidden": "true" });
    [this.#underlay, this.#lines] = [layer("underlay"), layer("lines")];
    const grid = h("div", { role: "grid" }, ...range(size).map(row));
    this.element = h(
      "div",
      { class: "board", tabindex: -1 },
      numbers("top"),
      numbers("left"),
      grid,
      this.#underlay,
      this.#lines,
    );
    followDrags(grid, size, {
      isOn: () => this.element.classList.contains("drafted"),
      show: (cells) => {
        for (const [cell, it] of this.#cells.entries())
          set(it, { "data-dragged": cells.includes(cell) });
      },
      finish: gestures.drag,
    });
  }

  update(view: View, showing: Showing): void {
    const { record } = view;
    const [[columns, rows], [top, inset]] = [notesGrid(record.size), notesInsets(record)];
    for (const [name, value] of Object.entries({ size: record.size, columns, rows, top, inset })) {
      this.element.style.setProperty(`--${name}`, String(value));
    }
    looks(view, showing).forEach((look, cell) => {
      const [element, key] = [this.#cells[cell], JSON.stringify(look)];
      if (!element) return;
      if (this.#painted[cell] !== key) paint(element, look, record);
      this.#painted[cell] = key;
      set(element, {
        "aria-selected": String(cell === showing.selected && !showing.part),
        tabindex: cell === (showing.selected ?? 0) ? 0 : -1,
      });
    });
    fill(
      this.#lines,
      ...rules(view),
      ...unclearWalls(view, showing.asked),
      ...(showing.part ? hintLines(showing.part, record) : []),
    );
    fill(this.#underlay, diagonals(view));
    const { classList } = this.element;
    classList.toggle("finished", view.finished);
    classList.toggle("caged", Boolean(record.cages));
    classList.toggle("jigsaw", Boolean(record.regions));
    classList.toggle("drafted", Boolean(showing.drafted));
    const grid = this.element.querySelector("[role=grid]");
    if (grid) set(grid, { "aria-label": view.layout.title });
  }

  /** Moves the keyboard's focus to a cell, or with none to the board itself. */
  focus(cell: number | undefined): void {
    this.#isMovingFocus = true;
    (this.#cells[cell ?? -1] ?? this.element).focus({ preventScroll: true });
    this.#isMovingFocus = false;
  }
}
