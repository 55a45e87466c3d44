// The controls for entering or mending the rules, in place of those for digits.

import { indexOf, range, SIDES, type Side } from "../grid.ts";
import { drawCrop } from "../photo.ts";
import type { Group, Rule, Unclear } from "../protocol.ts";
import { button, fill, h, icon, rename, say, set } from "../ui/dom.ts";
import type { IconName } from "../ui/icons.ts";
import { type Act, type Control, cropCanvas, LIKELY_SHOWN } from "./controls.ts";
import type { Drafting } from "./drafting.ts";
import type { PuzzleState } from "./state.ts";
import { draftingMessage } from "./words.ts";

/** Makes a button's handler of an action on the rules. */
type On = (action: (drafting: Drafting) => unknown) => () => void;

interface Piece {
  element: HTMLElement;
  update(drafting: Drafting): void;
}

/** A sum's crop is of its cell's top left corner: how far that lies from the middle, and its side. */
const SUM_CROP = { shift: -0.22, side: 0.85 };
/** Any other crop has this side, in cells, which takes in the outlines of the cages next door. */
const WALL_CROP_SIDE = 1.6;

function answerName({ detail }: Unclear, value: number): string {
  if ("sum" in detail) return value > 0 ? String(value) : "None";
  if ("wall" in detail) return value > 0 ? "Wall" : "No wall";
  return value > 0 ? "Yes" : "No";
}

function paintCrop(crop: HTMLCanvasElement, state: PuzzleState, asked: Unclear | undefined): void {
  const { photo, saved } = state.session;
  const { size } = saved.record;
  const cells = asked?.cells.map((name) => indexOf(name, size)) ?? [state.selected ?? -1];
  const [cell = -1, other = cell] = cells;
  crop.hidden = !photo || !saved.paper || cell < 0;
  if (!photo || !saved.paper || cell < 0) return;
  const { shift, side } = SUM_CROP;
  const { crossings } = saved.paper;
  if (asked && "sum" in asked.detail) drawCrop(crop, photo, crossings, cell, [shift, shift], side);
  else {
    const [right, down] = [Number(other === cell + 1), Number(other === cell + size)];
    drawCrop(crop, photo, crossings, cell, [right / 2, down / 2], WALL_CROP_SIDE);
  }
}

/** The message, with the likely values of a doubtful detail or else the chosen cell's walls. */
function inspector(state: PuzzleState, on: On): Piece {
  const crop = set(cropCanvas(), { "aria-label": "That part of the photo, enlarged" });
  const text = h("p", { role: "status" });
  let likely: number[] = [];
  const chips = range(LIKELY_SHOWN).map((rank) =>
    button("chip", "", undefined, () => {
      const value = likely[rank] ?? 0;
      on((it) => it.answer(value))();
    }),
  );
  const sides = Object.keys(SIDES) as Side[];
  const wall = (side: Side) =>
    button(
      "round wall",
      `Wall ${side}`,
      side,
      on((it) => it.toggleWall(side)),
    );
  const walls = sides.map(wall);
  const options = h("div", { class: "chips", role: "group", "aria-label": "Likely" }, ...chips);
  const around = h("div", { class: "chips", role: "group", "aria-label": "Walls" }, ...walls);
  const element = h("div", { class: "inspector" }, crop, h("div", {}, text, options, around));
  const update = (drafting: Drafting) => {
    const { asked } = drafting;
    const [words, tone] = draftingMessage(state, drafting);
    say(set(text, { class: `message ${tone}` }), words);
    paintCrop(crop, state, asked);
    likely = [...new Set(!asked ? [] : "sum" in asked.detail ? asked.likely : [1, 0])];
    [options.hidden, around.hidden] = [!asked, Boolean(asked)];
    chips.forEach((chip, rank) => {
      const value = likely[rank];
      const name = asked && value !== undefined ? answerName(asked, value) : "";
      rename(set(chip, { hidden: !name, class: Number(name) ? "chip" : "chip word" }), name);
    });
    sides.forEach((side, index) => {
      const [has, toggle] = [drafting.hasWall(side), walls[index]];
      if (toggle) set(toggle, { disabled: has === undefined, "aria-pressed": String(has ?? true) });
    });
  };
  return { element, update };
}

/** The digits of a sum, and the way to draw without dragging. */
function pad(state: PuzzleState, on: On): Piece {
  const key = (digit: number) =>
    button(
      "digit",
      String(digit),
      undefined,
      on((it) => it.type(digit)),
    );
  const eraser = button(
    "digit",
    "",
    undefined,
    on((it) => it.erase()),
  );
  fill(set(eraser, { "aria-label": "Remove the cage" }), icon("erase"));
  const keys = [...range(10).map((index) => key((index + 1) % 10)), eraser];
  const picker = button(
    "tool picker",
    "",
    "tap",
    on((it) => it.togglePicking()),
  );
  const boxes = button(
    "tool picker",
    "Back to boxes",
    "grid",
    on((it) => it.toggleRule("jigsaw")),
  );
  const element = h("div", { role: "group" }, ...keys, picker, boxes);
  const update = ({ group, isPicking }: Drafting) => {
    const isCage = group === "cage";
    set(element, { class: `pad mending ${group}`, "aria-label": isCage ? "Sum" : "Regions" });
    for (const it of keys) set(it, { hidden: !isCage, disabled: state.selected === undefined });
    rename(set(picker, { "aria-pressed": String(isPicking) }), "By taps");
    set(boxes, { hidden: isCage, disabled: !state.session.record.regions });
  };
  return { element, update };
}

function tools(state: PuzzleState, act: Act, on: On): Piece {
  const pen = (group: Group, name: string): [Group, HTMLElement] => [
    group,
    button(
      "tool",
      name,
      group,
      on((it) => it.draw(group)),
    ),
  ];
  const lever = (rule: Rule & IconName, name: string): [Rule, HTMLElement] => {
    const toggle = on((it) => it.toggleRule(rule));
    return [rule, set(button("tool", name, rule, toggle), { role: "switch" })];
  };
  const pens = new Map([pen("cage", "Cages"), pen("region", "Regions")]);
  const levers = new Map([lever("diagonal", "Diagonal"), lever("hyper", "Hyper")]);
  const undo = button("tool", "Undo", "undo", () => act(() => state.travel("undo")));
  const done = button("tool", "", "done", () => act(() => state.endDrafting()));
  const all = [undo, ...pens.values(), ...levers.values(), done];
  const element = h("div", { class: "tools", role: "group", "aria-label": "Rules" }, ...all);
  const update = (drafting: Drafting) => {
    const { record, canUndo } = state.session;
    undo.disabled = !canUndo;
    for (const [group, it] of pens) set(it, { "aria-pressed": String(group === drafting.group) });
    for (const [rule, it] of levers) {
      set(it, { "aria-checked": String(record.rules?.includes(rule) ?? false) });
    }
    const isDone = record.status === "solved" || state.session.saved.paper !== undefined;
    fill(done, icon(isDone ? "done" : "type"), h("span", {}, isDone ? "Done" : "Digits"));
  };
  return { element, update };
}

export function drafter(state: PuzzleState, act: Act): Control {
  const on: On = (action) => () => act(() => state.draft(action));
  const pieces = [inspector(state, on), pad(state, on), tools(state, act, on)];
  const element = h("div", { class: "controls drafter" }, ...pieces.map((it) => it.element));
  const update = () => {
    for (const piece of pieces) if (state.drafting) piece.update(state.drafting);
  };
  return { element, update };
}
