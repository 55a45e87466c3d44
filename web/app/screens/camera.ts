// The viewfinder. It hands the core one frame at a time, outlines what the core follows, and
// moves on when the core is done.

import { ask, explain, randomNumber, show, shrinkage, Trouble } from "../core.ts";
import { at, cellsNamed, label, range, valueAt } from "../grid.ts";
import { choosePicture } from "../intake.ts";
import { goHome, open } from "../navigation.ts";
import { borderOf, cornersOf, drawMarks, type Mark, pointerOn, scaled } from "../photo.ts";
import type { Point, PuzzleRecord, Sighting } from "../protocol.ts";
import { Session } from "../session.ts";
import { button, context, fill, h, type Screen, say, set } from "../ui/dom.ts";
import { hasTorch, nextFrame, openLens, release, setTorch } from "./lens.ts";

/** A larger frame is shrunk to this: cells of 40 pixels read as well as any. */
const FRAME_PIXELS = 1_300_000;
/** The longer side of the canvas that lies over the video. */
const OVERLAY_SIDE = 1200;

/** The core must be done for so long, which lets the person see what was taken. */
const DONE_MILLISECONDS = 400;

function liveMarks(record: PuzzleRecord, showsAnswer: boolean): Mark[] {
  const hidden = cellsNamed(record.hidden ?? [], record.size);
  return range(record.size ** 2).flatMap((cell): Mark[] => {
    if (showsAnswer && record.status === "solved" && valueAt(record, cell) === 0) {
      const text = label(record, at(record.solution, cell));
      return [{ cell, colour: "answer", text, isCaged: Boolean(record.cages) }];
    }
    return hidden.has(cell) ? [{ cell, colour: "unsure", frame: "dashed" }] : [];
  });
}

export class CameraScreen implements Screen {
  readonly title = "Scan · gridlens";
  readonly element: HTMLElement;
  #video = h("video", { playsinline: true, "aria-hidden": "true" });
  #overlay = h("canvas", { role: "img", "aria-label": "The camera's picture" });
  #finder = h("div", { class: "finder" }, this.#video, this.#overlay);
  #advice = h("p", { class: "advice", role: "status" });
  #failure = h("div", { class: "failure", hidden: true });
  #torch = button("tool", "Torch", "torch", () => void this.#toggleTorch());
  #answer = button("tool", "Live answer", "eye", () => this.#setLive(!this.#isLive));
  #accept = button("tool", "Use this", "done", () => {
    this.#isAccepted = true;
  });
  #isLive = false;
  #isAccepted = false;
  #stream: MediaStream | undefined;
  #running = new AbortController();
  /** A tap that the core has not heard of, as shares of the picture's width and height. */
  #tap: Point | undefined;

  constructor(isLive: boolean) {
    this.#video.muted = true;
    this.#setLive(isLive);
    this.#overlay.addEventListener("click", (event) => {
      const [x, y] = pointerOn(this.#overlay, event);
      this.#tap = [x / this.#overlay.width, y / this.#overlay.height];
    });
    const tools = h(
      "div",
      { class: "tools" },
      button("tool", "Close", "close", goHome),
      button("tool", "Picture", "picture", choosePicture),
      this.#torch,
      this.#answer,
      this.#accept,
    );
    const stage = h("div", { class: "stage" }, this.#finder, this.#advice, this.#failure);
    const heading = h("h1", { class: "unseen" }, "Camera");
    this.element = h("main", { class: "camera" }, heading, stage, tools);
  }

  enter(left: AbortSignal): void {
    const follow = () => (document.hidden ? this.#stop() : void this.#start());
    document.addEventListener("visibilitychange", follow, { signal: left });
    left.addEventListener("abort", () => this.#stop());
    follow();
  }

  #setLive(isLive: boolean): void {
    this.#isLive = isLive;
    set(this.#answer, { "aria-pressed": String(isLive) });
  }

  async #toggleTorch(): Promise<void> {
    const isOn = this.#torch.getAttribute("aria-pressed") !== "true";
    try {
      if (this.#stream) await setTorch(this.#stream, isOn);
      set(this.#torch, { "aria-pressed": String(isOn) });
    } catch {
      this.#torch.hidden = true;
    }
  }

  #stop(): void {
    this.#running.abort();
    release(this.#stream);
    this.#stream = undefined;
    this.#video.srcObject = null;
  }

  #fail(error: unknown): void {
    this.#stop();
    say(this.#advice, "");
    for (const tool of [this.#torch, this.#answer, this.#accept]) tool.hidden = true;
    fill(
      this.#failure,
      h("p", { role: "alert" }, explain(error)),
      button("solid", "Choose a picture", "picture", choosePicture),
      button("soft", "Try again", undefined, () => void this.#start()),
    ).hidden = false;
  }

  async #start(): Promise<void> {
    this.#stop();
    this.#running = new AbortController();
    const { signal } = this.#running;
    this.#failure.hidden = true;
    set(this.#torch, { hidden: true, "aria-pressed": "false" });
    set(this.#answer, { hidden: false });
    set(this.#accept, { hidden: false, disabled: true });
    say(this.#advice, "Starting the camera…");
    try {
      const stream = await openLens();
      if (signal.aborted) return release(stream);
      this.#stream = stream;
      const ended = () => this.#fail(new Trouble("The camera stopped. Try again."));
      stream.getVideoTracks()[0]?.addEventListener("ended", ended, { signal });
      this.#video.srcObject = stream;
      await this.#video.play();
      // Some phones tell of their torch only once the picture runs.
      this.#torch.hidden = !hasTorch(stream);
      await this.#watch(signal);
    } catch (error) {
      if (!signal.aborted) this.#fail(error);
    }
  }

  async #watch(signal: AbortSignal): Promise<void> {
    // A frame that waited for the core to load would be stale.
    await ask("blank", { size: 4 });
    let undone = performance.now();
    for (let time = -1, fresh = true; ; fresh = false) {
      time = await nextFrame(this.#video, time, signal);
      if (signal.aborted) return;
      const frame = await createImageBitmap(this.#video);
      const scale = shrinkage(frame, FRAME_PIXELS);
      const [width, height] = [frame.width * scale, frame.height * scale];
      const aim: Point | null = this.#tap ? [this.#tap[0] * width, this.#tap[1] * height] : null;
      this.#tap = undefined;
      const [sighting, bitmap] = await show("see", { fresh, aim }, frame, scale);
      if (signal.aborted) return bitmap.close();
      this.#draw(sighting, width, height, scale);
      if (!sighting.done || this.#isLive) undone = performance.now();
      if (this.#isAccepted || performance.now() - undone > DONE_MILLISECONDS) {
        const id = randomNumber();
        const found = await ask("keep", { picture: id });
        if (found && !signal.aborted) {
          return open(Session.found(found, { name: "camera", id, bitmap, scale }, 0));
        }
      }
      this.#isAccepted &&= sighting.crossings !== null;
      bitmap.close();
    }
  }

  #draw({ record, crossings, advice }: Sighting, width: number, height: number, scale: number) {
    const corners = crossings && cornersOf(scaled(crossings, 1 / scale));
    set(this.#finder, {
      "data-record": JSON.stringify({ ...record, source: "camera", corners }),
      class: crossings ? "finder" : "finder searching",
    });
    say(this.#advice, advice);
    this.#accept.disabled = !crossings;
    const zoom = OVERLAY_SIDE / Math.max(width, height);
    set(this.#overlay, { width: Math.round(width * zoom), height: Math.round(height * zoom) });
    const pen = context(this.#overlay);
    pen.clearRect(0, 0, OVERLAY_SIDE, OVERLAY_SIDE);
    if (!crossings || record.status === "no_grid") return;
    const points = scaled(crossings, zoom);
    const colour = record.status === "solved" ? "#3ddc91" : "#ffc24d";
    Object.assign(pen, { lineWidth: 9, lineJoin: "round", strokeStyle: colour });
    pen.stroke(borderOf(points));
    drawMarks(pen, points, liveMarks(record, this.#isLive));
  }
}
