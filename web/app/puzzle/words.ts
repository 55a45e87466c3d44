// The line of text under the board. Verdicts are in the core's words.

import { capitalised, sentence } from "../core.ts";
import { at, doubts, isBlank, label, nameOf, valueAt } from "../grid.ts";
import type { View } from "../protocol.ts";
import type { Drafting } from "./drafting.ts";
import type { PuzzleState } from "./state.ts";

export type Tone = "calm" | "good" | "unsure" | "wrong";

/** As many as a cage of a 9x9 can have. */
const COMBINATIONS_SHOWN = 12;

const count = (number: number, noun: string) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/** What to ask about the chosen cell of a picture. */
function question(state: PuzzleState, cell: number): [string, Tone] | undefined {
  const { record } = state.session;
  const [name, value] = [nameOf(cell, record.size), valueAt(record, cell)];
  if (state.isContested) {
    return [`${name} reads as ${label(record, value)}. If it is not, type what is there.`, "calm"];
  }
  if (doubts(record).includes(cell)) {
    const others = record.doubtful.length - 1;
    const cause = record.hidden?.includes(name) ? `Something covers ${name}` : `${name} is unclear`;
    return [`${cause}. What is there?${others > 0 ? ` (${others} more)` : ""}`, "unsure"];
  }
  if (record.status !== "solved") return undefined;
  const kind = at(record.givens, cell) > 0 ? "clue" : "answer";
  const read = value > 0 ? `the ${kind} ${label(record, value)}` : "empty";
  return [`${name} reads as ${read}. Misread?`, "calm"];
}

/** What the cage of a cell can still hold, if it is in one. */
function combinations({ record, layout, combinations }: View, cell: number): string | undefined {
  const index = layout.groups.cage[cell] ?? -1;
  const [cage, sets] = [record.cages?.[index], combinations[index]];
  if (!cage || !sets) return undefined;
  if (sets.length === 0) return `Cage ${cage.sum}: no combination is left.`;
  const written = (set: number[]) =>
    set.map((value) => label(record, value)).join(record.size > 9 ? "+" : "");
  const most = COMBINATIONS_SHOWN / (record.size > 9 ? 2 : 1);
  const more = sets.length > most ? ` and ${sets.length - most} more` : "";
  return `Cage ${cage.sum}: ${sets.slice(0, most).map(written).join(", ")}${more}`;
}

/** As in "a killer with 31 cages and 2 clues", or for a classic "30 clues". */
function contents({ record, layout }: View): string {
  const clues = record.givens.flat().filter(Boolean).length;
  const parts = [
    record.cages && count(record.cages.length, "cage"),
    (clues > 0 || !record.cages) && count(clues, "clue"),
  ];
  const kind = record.rules ? `a ${layout.title.toLowerCase()} with ` : "";
  return kind + parts.filter(Boolean).join(" and ");
}

const searching = ({ isSearching }: PuzzleState): [string, Tone] =>
  isSearching
    ? ["This is a hard one. Still looking for its solution…", "calm"]
    : ["This puzzle takes too long to solve here. Look over its clues.", "unsure"];

export function draftingMessage(state: PuzzleState, drafting: Drafting): [string, Tone] {
  const { view } = state.session;
  const { record, layout, unclear } = view;
  const { asked, group, isPicking, isTyping } = drafting;
  const cage = record.cages?.[layout.groups.cage[state.selected ?? -1] ?? -1];
  if (state.remark) return [state.remark, "wrong"];
  if (isTyping && (asked || layout.flaw)) return [`The sum so far: ${cage?.sum}`, "calm"];
  if (asked) {
    const what = "sum" in asked.detail ? "What is it?" : "Is it there?";
    const more = unclear.length > 1 ? ` (${unclear.length - 1} more)` : "";
    if ("rule" in asked.detail) return [`Does the page give ${asked.name}?${more}`, "unsure"];
    return [`${sentence(`${asked.name} is unclear`)} ${what}${more}`, "unsure"];
  }
  if (group === "cage" && cage?.sum === 0) {
    return [`Type the sum of this cage of ${count(cage.cells.length, "cell")}.`, "calm"];
  }
  const how = `${isPicking ? "Tap" : "Drag over"} the cells of a ${group}`;
  const isUndrawn = group === "region" && isBlank(record);
  if (layout.flaw && !isUndrawn) return [sentence(layout.flaw), "unsure"];
  if (record.status === "timeout") return searching(state);
  if (record.status === "solved" && state.selected === undefined) {
    return [`Tap a cell to change its ${group === "cage" ? "cage's sum or " : ""}walls.`, "calm"];
  }
  if (record.status === "solved")
    return [`${capitalised(contents(view))}, and exactly one solution.`, "good"];
  if (record.status !== "multiple" && !isUndrawn) return [record.message ?? "", "unsure"];
  return [group === "cage" ? `${how}, and type its sum.` : `${how}.`, "calm"];
}

export function message(state: PuzzleState): [string, Tone] {
  const { session, selected } = state;
  const { record, paper, played, finished } = session.saved;
  const { view } = session;
  const clues = contents(view);
  if (finished && played && !state.isEditing) return ["Finished, and all correct.", "good"];
  if (state.remark) {
    const isSure = [...state.faulted].some((cell) => !doubts(record).includes(cell));
    return [state.remark, isSure ? "wrong" : state.faulted.size > 0 ? "unsure" : "calm"];
  }
  if (record.status === "review" && state.showsSolution) {
    return [record.message ?? "", "unsure"];
  }
  const asked = paper && state.isMending && selected !== undefined && question(state, selected);
  if (asked) return asked;
  if (record.status === "timeout") return searching(state);
  if (record.status === "multiple" && !paper) {
    const more = `${record.rules ? "As" : "With"} ${clues} it has more than one solution, so a clue is missing.`;
    const start = "Type the clues. The eraser skips a cell. For cages or regions, choose Rules.";
    return [isBlank(record) ? start : more, "calm"];
  }
  if (record.message) return [record.message, record.status === "review" ? "unsure" : "wrong"];
  if (state.isEditing) return [`${capitalised(clues)}, and exactly one solution.`, "good"];
  const sets = selected !== undefined && !state.showsSolution && combinations(view, selected);
  if (sets) return [sets, "calm"];
  if (view.unclear[0]) {
    const more = view.unclear.length + record.doubtful.length - 1;
    const what = view.unclear[0].name + (more > 0 ? ` and ${more} more` : "");
    return [sentence(`${what} could not be read for sure`), "unsure"];
  }
  if (record.doubtful.length > 0) {
    return [`${count(record.doubtful.length, "cell")} could not be read for sure.`, "unsure"];
  }
  if (state.showsSolution) {
    if (record.mistakes.length > 0)
      return ["Each ringed answer has the right one beside it.", "calm"];
    return [finished ? "It is all correct already." : "The answer is in green.", "good"];
  }
  if (played || !paper) return ["", "calm"];
  const changed = record.corrected.map(({ cell }) => cell).join(", ");
  if (changed) return [`Read ${clues}, and changed ${changed} to fit the rules.`, "calm"];
  if (record.rules) return [[`Read ${clues}.`, ...view.overruled.slice(0, 2)].join(" "), "calm"];
  return [`Read ${clues}. Tap one to correct it.`, "calm"];
}
