// The controls under the board. Each is built once and then updated, so that focus stays put.

import { at, label, range, valueAt } from "../grid.ts";
import { go } from "../navigation.ts";
import { drawCrop } from "../photo.ts";
import { askForNew } from "../screens/new.ts";
import { button, fill, h, icon, rename, say, set } from "../ui/dom.ts";
import { canSharePictures, savePicture, sharePicture } from "./sharing.ts";
import type { PuzzleState } from "./state.ts";
import { message } from "./words.ts";

/** Runs an action in its turn, and then brings the screen up to date. */
export type Act = (action: () => unknown) => void;

export interface Control {
  element: HTMLElement;
  update(): void;
}

export const LIKELY_SHOWN = 3;
const CROP_PIXELS = 256;

export const cropCanvas = (): HTMLCanvasElement =>
  h("canvas", { class: "crop", width: CROP_PIXELS, height: CROP_PIXELS, role: "img" });

/** The message and, for a cell that is being mended, its crop and the likely digits. */
export function inspector(state: PuzzleState, act: Act): Control {
  const crop = cropCanvas();
  const text = h("p", { role: "status" });
  let likely: number[] = [];
  const chips = range(LIKELY_SHOWN).map((rank) =>
    button("chip", "", undefined, () => {
      const value = likely[rank] ?? 0;
      act(() => state.press(value));
    }),
  );
  const options = h("div", { class: "chips", role: "group", "aria-label": "Likely" }, ...chips);
  const look = button("soft", "Look", undefined, () => act(() => state.look()));
  const mend = button("soft", "Correct", undefined, () => act(() => state.startDrafting()));
  const own = button("chip word", "My mistake: erase it", undefined, () =>
    act(() => state.retract()),
  );
  const middle = h("div", {}, text, options, own);
  const element = h("div", { class: "inspector" }, crop, middle, look, mend);
  const update = () => {
    const { record, paper, played } = state.session.saved;
    const { photo, view } = state.session;
    const cell = state.isMending && paper ? state.selected : undefined;
    const [words, tone] = message(state);
    say(set(text, { class: `message ${tone}` }), words);
    set(crop, { hidden: cell === undefined || !photo, "aria-label": "The cell, enlarged" });
    if (cell !== undefined && photo && paper) drawCrop(crop, photo, paper.crossings, cell);
    likely =
      cell === undefined
        ? []
        : [...new Set([valueAt(record, cell), ...(paper?.likely[cell] ?? [])])];
    own.hidden = !state.isContested;
    options.hidden = cell === undefined || state.isContested;
    chips.forEach((chip, rank) => {
      const value = likely[rank];
      set(chip, { hidden: value === undefined, class: value ? "chip" : "chip word" });
      rename(chip, value ? label(record, value) : "Empty");
    });
    look.hidden = cell !== undefined || record.doubtful.length + view.unclear.length === 0;
    const isAsRead = paper && !played && state.isPlayable && !state.showsSolution;
    mend.hidden = !(isAsRead && record.rules && look.hidden && state.selected === undefined);
    element.hidden = state.hint !== undefined;
  };
  return { element, update };
}

const showsPad = (state: PuzzleState): boolean =>
  state.isMending ||
  !(
    (state.showsPhoto && state.selected === undefined) ||
    state.showsSolution ||
    state.session.view.finished
  );

export function pad(state: PuzzleState, act: Act): Control {
  const { size } = state.session.record;
  const keys = range(size).map((index) =>
    button("digit", label(state.session.record, index + 1), undefined, () =>
      act(() => state.press(index + 1)),
    ),
  );
  const eraser = h(
    "button",
    { type: "button", class: "digit", "aria-label": "Erase" },
    icon("erase"),
  );
  eraser.addEventListener("click", () => act(() => state.press(0)));
  const element = h("div", { role: "group", "aria-label": "Digits" }, ...keys, eraser);
  element.style.setProperty("--keys", String(size <= 4 ? 5 : size <= 7 ? 4 : size <= 9 ? 5 : 6));
  const update = () => {
    const { record } = state.session;
    const values = range(size * size).map((cell) => valueAt(record, cell));
    keys.forEach((key, index) => {
      const isSpent = values.filter((value) => value === index + 1).length >= size;
      key.classList.toggle("spent", isSpent && !state.isMending);
    });
    set(element, {
      class: state.isMending ? "pad mending" : state.isNoting ? "pad noting" : "pad",
      hidden: state.hint !== undefined || !showsPad(state),
    });
  };
  return { element, update };
}

/** In place of the pad, when there is nothing to enter. */
export function offers(state: PuzzleState, act: Act): Control {
  const { session } = state;
  const save = button("soft", "Save picture", "save", () =>
    act(() => savePicture(session, state.showing)),
  );
  const share = button("soft", "Share", "share", () =>
    act(() => sharePicture(session, state.showing)),
  );
  const live = button("soft", "Live answer", "scan", () => go("#/live"));
  const another = button("soft", "New puzzle", "plus", askForNew);
  const element = h("div", { class: "buttons offers" }, save, share, live, another);
  const update = () => {
    element.hidden = state.hint !== undefined || showsPad(state);
    save.hidden = !state.showsPhoto;
    share.hidden = !state.showsPhoto || !canSharePictures();
    live.hidden = !state.showsPhoto || !state.showsSolution;
    another.hidden = state.showsPhoto;
  };
  return { element, update };
}

export function tools(state: PuzzleState, act: Act, moveCorners: () => void): Control {
  const tool = (name: string, picture: Parameters<typeof icon>[0], action: () => unknown) =>
    button("tool", name, picture, () => act(action));
  const undo = tool("Undo", "undo", () => state.travel("undo"));
  const notes = tool("Notes", "pencil", () => {
    state.isNoting = !state.isNoting;
  });
  const kind = tool("", "swap", () => state.swapKind());
  const check = tool("Check", "check", () => state.check());
  const hint = tool("Hint", "hint", () => state.nextHint());
  const reveal = tool("Reveal", "eye", () => state.reveal());
  const solve = tool("Solve", "grid", () => state.toggleSolution());
  const corners = tool("Corners", "corners", moveCorners);
  const rules = tool("Rules", "cage", () => state.startDrafting());
  const done = tool("Done", "done", () => state.edit(false));
  const all = [undo, notes, kind, corners, rules, check, hint, reveal, solve, done];
  const element = h("div", { class: "tools", role: "group", "aria-label": "Tools" }, ...all);
  const update = () => {
    const { session, selected, isPlayable, isMending } = state;
    const { record, finished } = session.view;
    const cell = selected ?? -1;
    undo.disabled = !session.canUndo;
    set(notes, {
      hidden: isMending,
      disabled: !showsPad(state),
      "aria-pressed": String(state.isNoting),
    });
    set(kind, { hidden: !isMending, disabled: valueAt(record, cell) === 0 });
    rename(kind, at(record.entries, cell) > 0 ? "Is a clue" : "Not a clue");
    corners.hidden = isPlayable || !session.source;
    rules.hidden = isPlayable;
    check.hidden = !isPlayable;
    set(hint, { hidden: !isPlayable, disabled: finished });
    set(reveal, {
      hidden: !isPlayable,
      disabled: finished,
      "aria-pressed": String(state.isRevealing),
    });
    set(solve, {
      hidden: !record.solution || state.isEditing,
      "aria-pressed": String(state.showsSolution),
    });
    rename(solve, record.status === "solved" ? "Solve" : "Best guess");
    set(done, {
      hidden: !state.isEditing,
      disabled: record.status !== "solved" && !session.saved.paper,
    });
    element.hidden = state.hint !== undefined;
  };
  return { element, update };
}

export function hintCard(state: PuzzleState, act: Act): Control {
  const [title, text, legend] = [h("h2"), h("p"), h("ul", { class: "legend" })];
  const earlier = button("round", "Earlier", "back", () =>
    act(() => state.hint && Object.assign(state.hint, { page: Math.max(0, state.hint.page - 1) })),
  );
  const isLast = () => state.hint?.page === (state.hint?.pages.length ?? 0) - 1;
  // What the button said when it was pressed, so that a double tap never follows a step unseen.
  const onward = button("solid", "", undefined, () =>
    act(isLast() ? () => state.followHint() : () => state.nextHint()),
  );
  const close = button("round", "Close", "close", () => act(() => state.settle()));
  const words = h("div", { class: "words", role: "status", tabindex: 0 }, title, text, legend);
  const element = h(
    "section",
    { class: "hint", "aria-label": "Hint" },
    words,
    h("div", { class: "buttons" }, close, earlier, onward),
  );
  let shown: object | undefined;
  const update = () => {
    const { hint } = state;
    const page = hint?.pages[hint.page];
    const wasHidden = element.hidden;
    element.hidden = !page;
    if (!hint || !page || page === shown) return;
    shown = page;
    const steps = hint.pages.filter(({ level }) => level === "step");
    const isNumbered = page.level === "step" && steps.length > 1;
    say(title, page.title + (isNumbered ? `, ${steps.indexOf(page) + 1} of ${steps.length}` : ""));
    say(text, page.part.text);
    const { cells, candidates, links } = page.part;
    const key = (name: string, sample: HTMLElement): [string, HTMLElement] => [name, sample];
    const keys = new Map([
      ...cells.map(({ role, letter }, k) =>
        key(page.roles[k] ?? role, h("b", { class: `badge role-${role}` }, letter)),
      ),
      ...candidates.map(({ emphasis, value }, k) =>
        key(
          page.emphases[k] ?? emphasis,
          h("i", { class: `mark ${emphasis}` }, label(state.session.record, value)),
        ),
      ),
      ...links.map(({ strong }) =>
        key(
          strong ? "strong link" : "weak link",
          h("span", { class: strong ? "line" : "line weak" }),
        ),
      ),
    ]);
    fill(legend, ...[...keys].map(([name, sample]) => h("li", {}, sample, name)));
    words.scrollTop = 0;
    earlier.disabled = hint.page === 0;
    const next = { where: "What kind?", what: "Show the step", step: "Next" }[page.level];
    rename(onward, isLast() ? "Follow the hint" : next);
    if (wasHidden) onward.focus({ preventScroll: true });
  };
  return { element, update };
}
