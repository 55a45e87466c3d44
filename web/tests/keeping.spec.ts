// What lasts: the recent puzzles, the offline copy, and updates.

import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { site as build } from "../tools/site.js";
import { App, expect, fixture, line, PUZZLE, sample, test } from "./app.ts";

const installed = (page: Page) =>
  expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state))
    .toBe("activated");

test("a game and its photo survive a reload and a closed tab, until removed", async ({
  app,
  page,
  context,
}) => {
  await app.open();
  await app.choose(sample("newspaper"));
  await page.locator(".cell.empty").first().tap();
  await app.digit(7).tap();
  await app.until((record) => line(record.entries)).toContain("7");
  const record = await app.record();
  await page.reload();
  expect(await app.record()).toEqual(record);
  await page.close();

  const again = new App(await context.newPage(), app.url);
  await again.open();
  await again.page.getByText("newspaper.jpg").tap();
  expect(await again.record()).toEqual(record);
  await expect(again.page.getByRole("radio", { name: "Photo" })).toBeAttached();
  await again.press("Back", "Remove");
  await again.page.getByRole("dialog").getByText("Remove", { exact: true }).tap();
  await again.page.reload();
  await expect(again.button("Scan")).toBeVisible();
  await expect(again.page.getByText("Recent")).toBeHidden();
});

test("two tabs on one puzzle keep each other's moves", async ({ app, context }) => {
  await app.open(PUZZLE);
  const other = new App(await context.newPage(), app.url);
  await other.open(PUZZLE);
  await other.enter("r1c3", 4);
  await app.until((record) => line(record.entries)).toMatch(/^\.\.4\./);
  await app.enter("r1c4", 6);
  await other.until((record) => line(record.entries)).toMatch(/^\.\.46/);
});

test("a puzzle stored in version 1 opens whole, and what is unreadable is left alone", async ({
  app,
  page,
}) => {
  const stored = fixture("puzzle-v1");
  const others = {
    "gridlens/puzzle/newer": '{"version":2}',
    "gridlens/puzzle/torn": stored.slice(0, 99),
  };
  await app.open();
  await page.evaluate((items) => void Object.assign(localStorage, items), {
    ...others,
    "gridlens/puzzle/old": stored,
  });
  await page.reload();
  await expect(page.getByRole("listitem")).toHaveCount(1);
  await page.getByText("app.jpg").tap();
  const { record, origin } = JSON.parse(stored);
  expect(await app.record()).toMatchObject({ ...record, ...origin });
  await app.open(PUZZLE);
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(others);
});

for (const fault of ["full", "forbidden"]) {
  test(`with ${fault} storage it says so, and plays on`, async ({ app, page }) => {
    await page.addInitScript((fault) => {
      const get = () => {
        throw new DOMException("", fault === "full" ? "QuotaExceededError" : "SecurityError");
      };
      if (fault === "full") Storage.prototype.setItem = get;
      else
        for (const name of ["localStorage", "indexedDB"])
          Object.defineProperty(window, name, { get });
    }, fault);
    await app.open(PUZZLE);
    await expect(page.getByText("puzzles are not kept")).toBeVisible();
    await app.enter("r9c1", 3);
    await app.until((record) => record.entries[8]?.[0]).toBe(3);
  });
}

test("after one visit of under 3.5 MB, it installs and works offline", async ({
  app,
  page,
  context,
  site,
}) => {
  await app.open();
  await installed(page);
  // This server lets nothing be cached, so whatever the offline copy asks for again counts twice.
  const sizes = site.asked.map((name) => gzipSync(site.files.get(name) ?? "").length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(3_500_000);
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  site.stop();
  await context.setOffline(true);
  await page.goto("about:blank");
  await app.open();
  await app.choose(sample("crumpled"));
  await app.until((record) => record.status).toBe("solved");
});

test("an update is taken whole or not at all, and keeps the game", async ({ app, page, site }) => {
  const script = () => page.locator("script[type=module]").getAttribute("src");
  const lookForUpdate = () =>
    page.evaluate(async () => {
      const { installing } = (await (
        await navigator.serviceWorker.ready
      ).update()) as unknown as ServiceWorkerRegistration;
      await new Promise((resolve) => installing?.addEventListener("statechange", resolve));
      return installing?.state;
    });
  await app.open(PUZZLE);
  await app.enter("r1c3", 4);
  await installed(page);
  const [old, next] = [await script(), build("// the next build")];
  const newScript = [...next.keys()].find((name) => name.startsWith("main-")) ?? "";

  site.files = new Map(next).set(newScript, "// half uploaded");
  expect(await lookForUpdate()).toBe("redundant");
  await page.reload();
  expect(await script()).toBe(old);

  site.files = next;
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(app.button("Update")).toBeVisible();
  await page.reload();
  expect(await script()).toBe(old);
  await app.press("Update");
  await expect.poll(() => script().catch(() => "reloading")).toBe(newScript);
  await app.until((record) => record.entries[0]?.[2]).toBe(4);
  expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
});
