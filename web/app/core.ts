// The page's line to the core, which runs in a worker. A worker that crashes is replaced.

import type { Question, Questions, Reply, WorkerName } from "./protocol.ts";

declare const WORKER_FILE: string;

/** Something went wrong, and its message is a sentence for the person. */
export class Trouble extends Error {
  /** Whether the core looked at the question and turned it down. */
  isRefusal = false;
  /** Whether it did so once the time allowed was over. */
  isLate = false;
}

/** The work was no longer wanted. */
export class Stopped extends Trouble {}

export const capitalised = (words: string): string =>
  words.replace(/^(?!r\d+c\d)./, (first) => first.toUpperCase());

export const sentence = (clause: string): string => capitalised(clause).replace(/[^.]$/, "$&.");

export function explain(error: unknown): string {
  if (error instanceof Trouble) return error.message;
  console.error(error);
  return "Something went wrong. Try again, or reload the page.";
}

/** After so long, a search for a solution gives up, so that typing never waits for one. */
const BRIEF_MILLISECONDS = 600;
/** The same for a search that holds nothing up. */
const PATIENT_MILLISECONDS = 60_000;

type Answered = Extract<Reply, { json: string }>;

/** One worker, and the questions that it has yet to answer. */
class Line {
  #waiting = new Map<number, { resolve(reply: Answered): void; reject(error: Error): void }>();
  #worker: Worker | undefined;
  #asked = 0;
  #name: WorkerName;

  constructor(name: WorkerName) {
    this.#name = name;
  }

  wake(): Worker {
    if (!this.#worker) {
      this.#worker = new Worker(WORKER_FILE, { name: this.#name });
      this.#worker.onmessage = ({ data }) => this.#receive(data);
      this.#worker.onerror = (event) => this.#abandon(event.message);
    }
    return this.#worker;
  }

  send(question: Omit<Question, "number">): Promise<Answered> {
    return new Promise((resolve, reject) => {
      const [number, bitmap] = [++this.#asked, question.picture?.bitmap];
      this.#waiting.set(number, { resolve, reject });
      this.wake().postMessage({ ...question, number }, bitmap ? [bitmap] : []);
    });
  }

  /** Ends the worker, and fails its questions with this. */
  close(trouble: Trouble): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const { reject } of this.#waiting.values()) reject(trouble);
    this.#waiting.clear();
  }

  #abandon(cause: string): void {
    console.error(cause);
    this.close(
      new Trouble(
        "The reader stopped, or could not be loaded. Try again, or reload the page while online.",
      ),
    );
  }

  #receive(reply: Reply): void {
    if ("crash" in reply) {
      this.#abandon(reply.crash);
      return;
    }
    const asker = this.#waiting.get(reply.number);
    this.#waiting.delete(reply.number);
    if ("json" in reply) asker?.resolve(reply);
    else {
      const marks = { isRefusal: true, isLate: reply.isLate };
      asker?.reject(Object.assign(new Trouble(sentence(reply.refusal)), marks));
    }
  }
}

const main = new Line("main");

/** Starts the worker, so that it is ready by the first question. */
export const wake = (): void => void main.wake();

/** Leaves the largest file where the service worker finds it, to spare a download. */
export async function handOver(): Promise<void> {
  const json = JSON.stringify({ blank: { size: 4 } });
  await main.send({ json, patience: BRIEF_MILLISECONDS, handsOver: true });
}

export async function ask<Name extends keyof Questions>(
  name: Name,
  details: Questions[Name][0],
  patience = BRIEF_MILLISECONDS,
): Promise<Questions[Name][1]> {
  const json = JSON.stringify({ [name]: details });
  return JSON.parse((await main.send({ json, patience })).json);
}

/** Asks a worker of its own, which may take long, and which the signal ends at once. */
export async function askAside<Name extends keyof Questions>(
  name: Name,
  details: Questions[Name][0],
  signal: AbortSignal,
): Promise<Questions[Name][1]> {
  const [line, json] = [new Line("aside"), JSON.stringify({ [name]: details })];
  const close = () => line.close(new Stopped("Stopped."));
  signal.addEventListener("abort", close);
  const reply = await line.send({ json, patience: PATIENT_MILLISECONDS }).finally(close);
  return JSON.parse(reply.json);
}

/** The factor by which a picture must shrink to have at most so many pixels. */
export const shrinkage = ({ width, height }: ImageBitmap, pixels: number): number =>
  Math.min(1, Math.sqrt(pixels / (width * height)));

/**
 * Asks about a picture, read at `scale` times its size. The bitmap moves to the worker and back,
 * so use the one that is returned.
 */
export async function show<Name extends "read" | "place" | "see">(
  name: Name,
  details: Questions[Name][0],
  bitmap: ImageBitmap,
  scale: number,
): Promise<[Questions[Name][1], ImageBitmap]> {
  const side = (pixels: number) => Math.max(1, Math.round(pixels * scale));
  const picture = { bitmap, width: side(bitmap.width), height: side(bitmap.height) };
  const json = JSON.stringify({ [name]: details });
  const reply = await main.send({ json, picture, patience: BRIEF_MILLISECONDS });
  return [JSON.parse(reply.json), reply.bitmap ?? bitmap];
}

/** A seed, or a name for a picture. */
export const randomNumber = (): number => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
