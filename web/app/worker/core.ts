// The worker: a question and perhaps a picture in, the core's answer out.

import load, { Core } from "../../build/gridlens_web.js";
import type { Question, Reply, WorkerName } from "../protocol.ts";

declare const WASM: { file: string; integrity: string };

/** The module as it was fetched, until the service worker has it. */
let spare: Response | undefined;

async function handOver(): Promise<void> {
  const module = spare;
  spare = undefined;
  if (!module || (await caches.match(WASM.file))) return;
  const digest = await crypto.subtle.digest("SHA-256", await module.clone().arrayBuffer());
  if (`sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}` !== WASM.integrity) return;
  const name = `gridlens ${new URL(".", location.href)} first visit`;
  await caches.delete(name);
  await (await caches.open(name)).put(WASM.file, module);
}

async function start(): Promise<Core> {
  // With `integrity`, it would not be compiled until its last byte was there.
  const module = await fetch(WASM.file);
  const isMain = (self.name as WorkerName) === "main";
  if (isMain) spare = module.clone();
  await load({ module_or_path: module });
  const core = new Core();
  if (isMain) warmUp(core);
  return core;
}

/**
 * Reads a grid of its own. A browser compiles code well only once it has run for a while, and
 * that is better over before the first frame.
 */
function warmUp(core: Core): void {
  const [cell, side] = [20, 220];
  const pen = new OffscreenCanvas(side, side).getContext("2d", { willReadFrequently: true });
  if (!pen) return;
  Object.assign(pen, { fillStyle: "white", font: "16px sans-serif" }).fillRect(0, 0, side, side);
  pen.fillStyle = "black";
  for (let index = 0; index < 81; index++) {
    const [x, y] = [cell * (1 + (index % 9)), cell * (1 + Math.floor(index / 9))];
    pen.strokeRect(x, y, cell, cell);
    if (index % 10 === 0) pen.fillText(String(1 + (index % 9)), x + 6, y + 16);
  }
  const rgba = new Uint8Array(pen.getImageData(0, 0, side, side).data.buffer);
  core.ask(JSON.stringify({ see: { fresh: true, aim: null } }), 0, side, side, rgba);
}

const ready = start();
const canvas = new OffscreenCanvas(1, 1);
/** A canvas of up to so many pixels is kept for the next frame. */
const KEPT_PIXELS = 2_000_000;

function pixels({ bitmap, width, height }: NonNullable<Question["picture"]>): Uint8Array {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("no canvas");
  context.fillStyle = "white";
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = "medium";
  context.drawImage(bitmap, 0, 0, width, height);
  const { data } = context.getImageData(0, 0, width, height);
  if (width * height > KEPT_PIXELS) Object.assign(canvas, { width: 1, height: 1 });
  return new Uint8Array(data.buffer);
}

async function answer({ number, json, patience, picture, handsOver }: Question): Promise<Reply> {
  const returned = picture ? { number, bitmap: picture.bitmap } : { number };
  let began = performance.now();
  try {
    const core = await ready;
    if (handsOver) await handOver().catch(() => undefined);
    const rgba = picture ? pixels(picture) : new Uint8Array();
    const { width = 0, height = 0 } = picture ?? {};
    began = performance.now();
    return { ...returned, json: core.ask(json, patience, width, height, rgba) };
  } catch (error) {
    // The core throws its refusals as strings. Anything else may have left it in any state.
    return typeof error === "string"
      ? { ...returned, refusal: error, isLate: performance.now() - began >= patience }
      : { number, crash: String(error) };
  }
}

self.onmessage = async ({ data }: MessageEvent<Question>) => {
  const reply = await answer(data);
  postMessage(reply, "bitmap" in reply && reply.bitmap ? [reply.bitmap] : []);
};
