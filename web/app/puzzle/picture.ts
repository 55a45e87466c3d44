// The photo of a puzzle, with whatever has been entered or asked for drawn on it.

import { at, cellsNamed, doubts, label, range, valueAt } from "../grid.ts";
import { cellAt, drawMarks, type Mark, pointerOn } from "../photo.ts";
import type { Session } from "../session.ts";
import { context, h, set } from "../ui/dom.ts";
import type { Showing } from "./board.ts";

function marks(session: Session, { selected, faulted, solution }: Showing): Mark[] {
  const { record, paper } = session.saved;
  const unclear = session.view.unclear.flatMap(({ cells }) => cells);
  const unsure = new Set([...doubts(record), ...cellsNamed(unclear, record.size)]);
  const all = range(record.size ** 2).map((cell) => {
    const [value, written] = [valueAt(record, cell), paper?.written[cell] ?? 0];
    const answer = solution ? at(record.solution, cell) : 0;
    const isPutRight = value > 0 && answer > 0 && answer !== value;
    const mark: Mark = { cell, colour: "entry", isCaged: Boolean(record.cages) };
    if (answer > 0 && value === 0) mark.colour = record.status === "solved" ? "answer" : "unsure";
    const shown = value || answer;
    if (shown > 0 && shown !== written) mark[written > 0 ? "badge" : "text"] = label(record, shown);
    if (isPutRight) mark.badge = label(record, answer);
    if (unsure.has(cell)) {
      const frame = faulted.has(cell) ? "ring" : "dashed";
      return { ...mark, colour: "unsure", frame } satisfies Mark;
    }
    if (faulted.has(cell) || isPutRight) {
      return { ...mark, colour: "wrong", frame: "ring" } satisfies Mark;
    }
    return mark;
  });
  return selected === undefined
    ? all
    : [...all, { cell: selected, colour: "entry", frame: "square" }];
}

export function drawPicture(canvas: HTMLCanvasElement, session: Session, showing: Showing): void {
  const { photo } = session;
  const { paper } = session.saved;
  if (!photo || !paper) return;
  set(canvas, { width: photo.width, height: photo.height });
  canvas.style.setProperty("--aspect", String(photo.width / photo.height));
  const pen = context(canvas);
  pen.drawImage(photo, 0, 0);
  drawMarks(pen, paper.crossings, marks(session, showing));
}

export function pictureOf(session: Session, select: (cell: number) => void): HTMLCanvasElement {
  const canvas = h("canvas", { class: "photo", role: "img", "aria-label": "Photo of the puzzle" });
  canvas.addEventListener("click", (event) => {
    const cell = cellAt(session.saved.paper?.crossings ?? [], pointerOn(canvas, event));
    if (cell !== undefined) select(cell);
  });
  return canvas;
}
