// One open puzzle: its state, its undo history and its photo. The core works out every change,
// and each is saved at once.

import { ask, askAside, randomNumber } from "./core.ts";
import { isBlank, range, valueAt } from "./grid.ts";
import { cornersOf, cutOut, jpegOf, type Photo, scaled } from "./photo.ts";
import type { Correction, Found, Move, PuzzleRecord, ScanHandle, View } from "./protocol.ts";
import { keepPhoto, loadPhoto } from "./storage/photos.ts";
import { type Saved, save } from "./storage/recent.ts";
import { toast } from "./ui/toast.ts";

const UNDO_STEPS = 500;

/** What undo brings back. */
interface State {
  view: View;
  played: boolean;
  written: number[];
  /** Until the first move, a correction has the whole picture judged again. */
  scan: ScanHandle | null;
}

/** A picture that was read, at `scale` times its size. */
export interface Source {
  name: string;
  id: number;
  bitmap: ImageBitmap;
  scale: number;
}

let hasWarned = false;

export class Session {
  photo: Photo | undefined;
  /** The whole picture, while it is the latest one: for moving the corners. */
  source: Source | undefined;
  /** The puzzles that came with it, itself among them. */
  siblings: Session[] = [this];
  #saved: Saved;
  #state: State;
  #past: State[] = [];
  #future: State[] = [];
  #isPhotoKept = false;

  private constructor(saved: Saved, view: View) {
    this.#saved = saved;
    this.#state = { view, played: saved.played, written: saved.paper?.written ?? [], scan: null };
  }

  static of(view: View, title: string, source = "-"): Session {
    const id = Date.now().toString(36) + randomNumber().toString(36);
    const { record, finished } = view;
    const origin = { source };
    return new Session(
      { version: 1, id, title, changed: 0, origin, record, finished, played: false },
      view,
    );
  }

  static found({ view, crossings, likely }: Found, source: Source, index: number): Session {
    const name = source.name === "camera" ? "Scanned" : source.name;
    const session = Session.of(view, index > 0 ? `${name}, puzzle ${index + 1}` : name);
    const onPicture = scaled(crossings, 1 / source.scale);
    const [photo, onPhoto] = cutOut(source.bitmap, onPicture);
    const written = range(likely.length).map((cell) => valueAt(view.record, cell));
    session.#saved.origin = {
      source: source.name,
      index: index + 1,
      corners: cornersOf(onPicture),
    };
    session.#saved.paper = { crossings: onPhoto, likely, written };
    session.#state.written = written;
    session.#state.scan = { picture: source.id, index, corrections: [] };
    return Object.assign(session, { photo, source });
  }

  static async restored(saved: Saved): Promise<Session> {
    const session = new Session(saved, await ask("open", { record: saved.record }));
    session.photo = saved.paper && (await loadPhoto(saved.id));
    session.#isPhotoKept = true;
    return session;
  }

  get saved(): Readonly<Saved> {
    const { view, played, written } = this.#state;
    const { paper, ...rest } = this.#saved;
    const state = { record: view.record, finished: view.finished, played };
    return { ...rest, ...state, ...(paper && { paper: { ...paper, written } }) };
  }

  get view(): View {
    return this.#state.view;
  }

  get record(): PuzzleRecord {
    return this.view.record;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Returns what there is to say about the move. */
  async play(play: Move): Promise<string | null> {
    const { view, remark } = await ask("play", { record: this.record, play });
    this.advance(view);
    return remark;
  }

  /** Takes the puzzle as it is after a move. */
  advance(view: View): void {
    if (JSON.stringify(view) === JSON.stringify(this.view)) return;
    this.#change({ ...this.#state, view, played: true, scan: null });
  }

  /** One that goes on with the last, as a sum's second digit does, takes its place. */
  async correct(correction: Correction, replacesLast = false): Promise<void> {
    const base = (replacesLast && this.#past.at(-1)) || this.#state;
    const { scan, written, played } = base;
    const view = await ask("correct", { record: base.view.record, correction, scan });
    const isAffected = (cell: number) =>
      scan !== null || ("cell" in correction && cell === correction.cell);
    if (base !== this.#state) this.#state = this.#past.pop() ?? base;
    this.#change({
      view,
      played,
      written: written.map((old, cell) => (isAffected(cell) ? valueAt(view.record, cell) : old)),
      scan: scan && { ...scan, corrections: [...scan.corrections, correction] },
    });
  }

  /** Searches on where a brief search gave up. It holds nothing up, and is no step to undo. */
  async prove(signal: AbortSignal): Promise<void> {
    const state = this.#state;
    state.view = await askAside("prove", { record: this.record }, signal);
    if (state === this.#state) this.store();
  }

  undo(): void {
    this.#travel(this.#past, this.#future);
  }

  redo(): void {
    this.#travel(this.#future, this.#past);
  }

  /** Saves it, unless it is a grid that nothing was ever typed into. */
  store(): void {
    if (isBlank(this.record) && !this.photo && this.#saved.changed === 0) return;
    this.#saved.changed = Date.now();
    if (!save(this.saved)) {
      if (!hasWarned) {
        toast(
          "This browser's storage is full or switched off, so puzzles are not kept. To keep one, send yourself its link.",
        );
      }
      hasWarned = true;
    } else if (!this.#isPhotoKept && this.photo instanceof HTMLCanvasElement) {
      this.#isPhotoKept = true;
      jpegOf(this.photo).then((jpeg) => keepPhoto(this.#saved.id, jpeg), console.error);
    }
  }

  #travel(from: State[], to: State[]): void {
    const state = from.pop();
    if (!state) return;
    to.push(this.#state);
    this.#state = state;
    this.store();
  }

  #change(state: State): void {
    // Most of a view is its layout, which the steps of a game can share.
    const { layout } = this.view;
    if (JSON.stringify(layout) === JSON.stringify(state.view.layout)) state.view.layout = layout;
    this.#past = [...this.#past.slice(1 - UNDO_STEPS), this.#state];
    this.#future = [];
    this.#state = state;
    this.store();
  }
}
