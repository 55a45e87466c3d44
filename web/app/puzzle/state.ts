// What the puzzle screen is showing, and what each action does to that. It draws nothing.

import { ask } from "../core.ts";
import { at, cellsNamed, doubts, isBlank, label, nameOf, valueAt } from "../grid.ts";
import { askPatiently } from "../patience.ts";
import type { CellCorrection, Hint, Move } from "../protocol.ts";
import type { Session } from "../session.ts";
import type { Showing } from "./board.ts";
import { Drafting } from "./drafting.ts";

export class PuzzleState {
  readonly session: Session;
  selected: number | undefined;
  showsPhoto = false;
  showsSolution = false;
  isNoting = false;
  /** Whether the person is setting the clues, and will say when they are done. */
  isEditing: boolean;
  /** Present while the rules are being entered or mended. */
  drafting: Drafting | undefined;
  /** Whether a longer search for the solution is under way. */
  isSearching = false;
  /** Whether the next cell that is chosen gets its answer. */
  isRevealing = false;
  hint: { pages: Hint["pages"]; followed: Hint["followed"]; page: number } | undefined;
  faulted = new Set<number>();
  remark = "";

  constructor(session: Session) {
    this.session = session;
    const { record, paper } = session.saved;
    this.isEditing = !paper && record.status !== "solved";
    this.selected = record.status === "solved" ? undefined : doubts(record)[0];
    if (isBlank(record)) this.selected ??= 0;
    const { unclear, layout } = session.view;
    if (record.status !== "solved" && (unclear.length > 0 || layout.flaw)) this.startDrafting();
  }

  get showing(): Showing {
    const { selected, faulted, showsSolution: solution, hint, drafting } = this;
    const repeats = this.session.saved.played;
    const [part, drafted, asked] = [hint?.pages[hint.page]?.part, drafting?.group, drafting?.asked];
    return { selected, faulted, repeats, solution, part, drafted, asked };
  }

  get isPlayable(): boolean {
    return this.session.record.status === "solved" && !this.isEditing && !this.drafting;
  }

  /** Whether a digit now says what the page holds, and is not a move. */
  get isMending(): boolean {
    const { record, paper, played } = this.session.saved;
    if (!this.isPlayable) return true;
    if (this.selected === undefined || !paper) return false;
    const isAsRead = !played && valueAt(record, this.selected) > 0;
    const isOnPhoto = this.showsPhoto && (paper.written[this.selected] ?? 0) > 0;
    return isAsRead || isOnPhoto || doubts(record).includes(this.selected);
  }

  /** Whether a check has ringed the chosen answer, which the reader or the writer got wrong. */
  get isContested(): boolean {
    const [cell, { record }] = [this.selected ?? -1, this.session];
    const isMistake = record.mistakes.includes(nameOf(cell, record.size));
    return this.isMending && this.faulted.has(cell) && isMistake;
  }

  /** Drops what was said about the puzzle as it stood. */
  settle(): void {
    this.hint = undefined;
    this.isRevealing = false;
    this.remark = "";
  }

  async select(cell: number | undefined): Promise<void> {
    const wasRevealing = this.isRevealing;
    if (!this.hint) this.settle();
    this.selected = cell;
    this.drafting?.visit(cell);
    if (wasRevealing && cell !== undefined) await this.reveal();
  }

  async tap(cell: number): Promise<void> {
    await (this.drafting ? this.draft((it) => it.tap(cell)) : this.select(cell));
  }

  /** Goes to the first doubt. Those about the rules come before the cells. */
  async look(): Promise<void> {
    if (this.session.view.unclear.length > 0) this.startDrafting();
    else await this.select(doubts(this.session.record)[0]);
  }

  startDrafting(): void {
    this.settle();
    this.showsSolution = false;
    this.drafting = new Drafting(this);
  }

  /** Acts on the rules. The answer to the last question about them leads back to the cells. */
  async draft(action: (drafting: Drafting) => unknown): Promise<void> {
    const { drafting, session } = this;
    if (!drafting) return;
    const [wasAsked, before] = [drafting.asked, session.view];
    this.settle();
    await action(drafting);
    if (session.view === before) return;
    this.faulted.clear();
    const { record, unclear } = session.view;
    const hasMore = record.status === "solved" || record.doubtful.length > 0;
    if (wasAsked && unclear.length === 0 && !drafting.isTyping && hasMore) this.endDrafting();
  }

  endDrafting(): void {
    const { record, paper } = this.session.saved;
    this.drafting = undefined;
    this.edit(!paper && record.status !== "solved");
    if (record.status !== "solved") this.selected = doubts(record)[0] ?? (paper ? undefined : 0);
  }

  /** Takes the outcome of a longer search. A puzzle that came in whole is then ready to play. */
  endSearch(): void {
    const { record, canUndo } = this.session;
    this.isSearching = false;
    if (record.status === "solved" && !canUndo && this.isEditing) this.edit(false);
  }

  showPhoto(showsPhoto: boolean): void {
    this.showsPhoto = showsPhoto;
    this.hint = undefined;
    if (this.isPlayable) this.selected = undefined;
  }

  /** A digit from the pad or the keyboard; 0 erases. */
  async press(value: number, isNote = this.isNoting): Promise<void> {
    const [cell, { record }] = [this.selected, this.session];
    // A sound puzzle has all its clues, but for any that are covered on a page without answers.
    const mayBeClue =
      cellsNamed(record.hidden ?? [], record.size).has(cell ?? -1) &&
      !record.entries.flat().some(Boolean);
    const isOpen = this.isPlayable && at(record.givens, cell ?? -1) === 0 && !mayBeClue;
    if (cell === undefined) this.remark = "Choose a cell first.";
    else if (this.isMending) await this.#correct({ cell, value, kind: isOpen ? "entry" : "value" });
    else if (value === 0) await this.play({ kind: "erase", cell });
    else await this.play({ kind: isNote ? "note" : "enter", cell, value });
  }

  /** Erases the cell or, while clues are being typed, the last one that was. */
  async backspace(): Promise<void> {
    const { record, paper } = this.session.saved;
    const isTyping = this.isEditing && !paper;
    if (isTyping && this.selected && valueAt(record, this.selected) === 0) this.selected -= 1;
    const cell = this.selected;
    await this.press(0);
    if (isTyping) this.selected = cell;
  }

  /** Takes a ringed answer for the writer's own mistake, and clears it for another try. */
  async retract(): Promise<void> {
    const cell = this.selected;
    if (cell === undefined) return;
    await this.play({ kind: "erase", cell });
    this.showsPhoto = false;
    this.showsSolution = false;
  }

  /** Makes the chosen given an entry, or the entry a given. */
  async swapKind(): Promise<void> {
    const [cell, { record }] = [this.selected, this.session];
    if (cell === undefined) return;
    const kind = at(record.givens, cell) > 0 ? "entry" : "given";
    await this.#correct({ cell, value: valueAt(record, cell), kind });
    this.selected = cell;
  }

  async play(move: Move): Promise<void> {
    const remark = await this.session.play(move);
    this.settle();
    this.remark = remark ?? "";
    if ("cell" in move) this.faulted.delete(move.cell);
    else this.faulted.clear();
  }

  travel(way: "undo" | "redo"): void {
    this.session[way]();
    this.drafting?.settle();
    if (this.session.record.status !== "solved") this.drafting?.askNext();
    this.settle();
    this.faulted.clear();
  }

  edit(isEditing: boolean): void {
    this.settle();
    this.isEditing = isEditing;
    this.showsSolution = false;
    this.selected = isEditing ? (doubts(this.session.record)[0] ?? this.selected) : undefined;
  }

  async check(): Promise<void> {
    const { record } = this.session;
    const { text, cells } = await ask("check", { record });
    this.settle();
    this.selected = undefined;
    this.faulted = cellsNamed(cells, record.size);
    this.remark = text;
  }

  /** Asks for a hint, or for more of the one that is showing. */
  async nextHint(): Promise<void> {
    if (this.hint) {
      this.hint.page = Math.min(this.hint.page + 1, this.hint.pages.length - 1);
      return;
    }
    const hint = await askPatiently("hint", { record: this.session.record });
    this.settle();
    this.hint = { ...hint, page: 0 };
    this.selected = undefined;
    this.showsPhoto = false;
    this.showsSolution = false;
  }

  followHint(): void {
    if (this.hint) this.session.advance(this.hint.followed);
    this.settle();
    this.faulted.clear();
  }

  async reveal(): Promise<void> {
    const [cell, { record }] = [this.selected, this.session];
    if (cell === undefined || at(record.givens, cell) > 0) {
      const isRevealing = !this.isRevealing;
      this.settle();
      this.selected = undefined;
      this.isRevealing = isRevealing;
      this.remark = isRevealing ? "Choose the cell to reveal." : "";
      return;
    }
    await this.play({ kind: "reveal", cell });
    const value = valueAt(this.session.record, cell);
    this.remark = `${nameOf(cell, record.size)} is ${label(record, value)}.`;
    if (this.showsPhoto) this.selected = undefined;
  }

  toggleSolution(): void {
    this.settle();
    this.showsSolution = !this.showsSolution;
    if (!this.showsSolution) return;
    if (this.isPlayable) this.selected = undefined;
    if (this.session.photo && !this.session.saved.played) this.showsPhoto = true;
  }

  /** Goes on to the next doubt or, in a puzzle that is being typed, to the next cell. */
  async #correct(correction: CellCorrection): Promise<void> {
    const { cell } = correction;
    const wasDoubtful = doubts(this.session.record).includes(cell);
    const before = String(this.session.record.solution);
    await this.session.correct(correction);
    const { record, paper } = this.session.saved;
    this.settle();
    if (String(record.solution) === before) this.faulted.delete(cell);
    else this.faulted.clear();
    if (record.status !== "solved") this.showsSolution = false;
    if (!paper) {
      this.selected = Math.min(cell + 1, record.size ** 2 - 1);
    } else if (wasDoubtful) {
      this.selected = doubts(record).find((other) => other > cell) ?? doubts(record)[0];
    } else if (this.isPlayable) {
      this.selected = undefined;
      const now = correction.value > 0 ? label(record, correction.value) : "empty";
      this.remark = `${nameOf(cell, record.size)} is now ${now}.`;
    }
  }
}
