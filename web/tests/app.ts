// What every browser test starts from: the built site in a folder of a server of its own, and a
// page on which nothing may throw, break the security policy or ask for another origin.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import type { PuzzleRecord } from "../app/protocol.ts";
import { built, server } from "../tools/serve.js";

export const PUZZLE =
  "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
export const SOLUTION =
  "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

export const sample = (name: string): string =>
  fileURLToPath(new URL(`../../samples/${name}.jpg`, import.meta.url));

export const fixture = (name: string): string =>
  readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), "utf8");

export const line = (rows: number[][] | null): string =>
  (rows ?? []).flat().join("").replaceAll("0", ".");

export type Published = PuzzleRecord & { source: string; corners: number[][] };

export interface Site {
  url: string;
  files: Map<string, Uint8Array | string>;
  /** The names that were asked for. */
  asked: string[];
  stop(): void;
}

export class App {
  readonly page: Page;
  readonly url: string;

  constructor(page: Page, url: string) {
    this.page = page;
    this.url = url;
  }

  button = (name: string): Locator => this.page.getByRole("button", { name, exact: true });
  cell = (name: string): Locator => this.page.locator(`[data-cell=${name}]`);
  digit = (value: number | string): Locator =>
    this.page.getByRole("group", { name: "Digits" }).getByRole("button", { name: `${value}` });

  get message(): Locator {
    return this.page.locator(".message");
  }

  async press(...names: string[]): Promise<void> {
    for (const name of names) await this.button(name).tap();
  }

  async enter(cell: string, value: number | string): Promise<void> {
    await this.cell(cell).tap();
    await this.digit(value).tap();
  }

  /** Draws a finger through the middles of cells. */
  async drag(...cells: string[]): Promise<void> {
    await expect(this.page.locator(".drafted")).toBeVisible();
    const screen = await this.page.context().newCDPSession(this.page);
    for (const [index, name] of cells.entries()) {
      const { x = 0, y = 0, width = 0 } = (await this.cell(name).boundingBox()) ?? {};
      const touchPoints = [{ x: x + width / 2, y: y + width / 2 }];
      const type = index === 0 ? "touchStart" : "touchMove";
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await screen.detach();
  }

  async open(puzzle?: string): Promise<void> {
    await this.page.goto(puzzle ? `${this.url}#p=${puzzle}&v=1` : this.url);
    await expect(puzzle ? this.cell("r1c1") : this.button("Scan")).toBeVisible();
  }

  /** Opens a puzzle as if the browser had kept it. */
  async openStored(saved: object): Promise<void> {
    await this.open();
    await this.page.evaluate(
      (text) => localStorage.setItem("gridlens/puzzle/kept", text),
      JSON.stringify(saved),
    );
    await this.page.goto(`${this.url}#/puzzle/kept`);
  }

  async choose(file: string | { name: string; mimeType: string; buffer: Buffer }): Promise<void> {
    const chooser = this.page.waitForEvent("filechooser");
    await this.press("Picture");
    await (await chooser).setFiles(file);
  }

  async record(): Promise<Published> {
    return JSON.parse((await this.page.locator("[data-record]").getAttribute("data-record")) ?? "");
  }

  /** For an assertion that is tried until it holds. */
  until<Value>(of: (record: Published) => Value) {
    return expect.poll(async () => of(await this.record()));
  }

  /** A sample with a change painted on it, as a JPEG. `paint` runs in the page. */
  async painted(
    bytes: Buffer,
    paint: (canvas: HTMLCanvasElement, photo: ImageBitmap, corners: number[][]) => void,
    corners: number[][] = [],
  ) {
    const made = await this.page.evaluate<string>(`(async () => {
      const bytes = Uint8Array.from(atob("${bytes.toString("base64")}"), (c) => c.charCodeAt(0));
      const photo = await createImageBitmap(new Blob([bytes]));
      const canvas = Object.assign(document.createElement("canvas"), { width: photo.width, height: photo.height });
      canvas.getContext("2d").drawImage(photo, 0, 0);
      (${paint})(canvas, photo, ${JSON.stringify(corners)});
      return canvas.toDataURL("image/jpeg", 0.9).split(",")[1];
    })()`);
    return { name: "painted.jpg", mimeType: "image/jpeg", buffer: Buffer.from(made, "base64") };
  }
}

/** A killer that gridlens generated. */
export const PRINTED: Pick<PuzzleRecord, "givens" | "cages"> = JSON.parse(fixture("killer"));

/** That killer as the app draws it, as a JPEG. It leaves the app at the start page. */
export async function printedKiller(app: App): Promise<Buffer> {
  await app.page.setViewportSize({ width: 700, height: 1100 });
  await app.open(encodeURIComponent(JSON.stringify(PRINTED)));
  await app.until((record) => record.status).toBe("solved");
  const jpeg = await app.page.locator(".stage").screenshot({ type: "jpeg", quality: 95 });
  await app.page.setViewportSize({ width: 390, height: 844 });
  await app.page.goto("about:blank");
  await app.open();
  return jpeg;
}

export const test = base.extend<{ site: Site; app: App }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  site: async ({}, use) => {
    const host = server(() => site.files, "/some/folder/").listen(0, "127.0.0.1");
    await once(host, "listening");
    const site: Site = {
      url: `http://127.0.0.1:${(host.address() as AddressInfo).port}/some/folder/`,
      files: built(),
      asked: [],
      stop: () => host.close().closeAllConnections(),
    };
    host.on("request", ({ url = "" }) => site.asked.push(url.split("/").pop() || "index.html"));
    await use(site);
    site.stop();
  },
  app: async ({ page, context, site }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(String(error)));
    page.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) faults.push(message.text());
    });
    context.on("request", (request) => {
      if (!request.url().includes(new URL(site.url).origin)) faults.push(request.url());
    });
    await use(new App(page, site.url));
    expect(faults).toEqual([]);
  },
});

export { expect };
