// Pictures from a file: reading, correcting, placing the corners and saving the answer.

import { readFileSync } from "node:fs";
import { type App, expect, fixture, line, type Published, sample, test } from "./app.ts";

const newspaper = readFileSync(sample("newspaper"));

async function readNewspaper(app: App): Promise<Published> {
  await app.open();
  await app.choose(sample("newspaper"));
  await app.until((record) => record.status).toBe("solved");
  return app.record();
}

/** The pixels of the photo that have the answer's green. */
const greenPixels = (app: App) =>
  app.page.locator(".photo").evaluate((canvas: HTMLCanvasElement) => {
    const data =
      canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data ?? [];
    let count = 0;
    for (let at = 0; at < data.length; at += 4)
      count += Number(data[at] === 0 && data[at + 1] === 122);
    return count;
  });

test("the answer is drawn on the photo only when asked for, and is saved", async ({
  app,
  page,
}) => {
  const { solution } = await readNewspaper(app);
  await page.getByRole("radio", { name: "Photo" }).check();
  await expect(page.locator(".photo")).toBeVisible();
  expect(await greenPixels(app)).toBe(0);
  await app.press("Solve");
  await expect.poll(() => greenPixels(app)).toBeGreaterThan(10_000);
  const download = page.waitForEvent("download");
  await app.press("Save picture");
  const buffer = readFileSync(await (await download).path());
  await app.press("Back");
  await app.choose({ name: "saved.jpg", mimeType: "image/jpeg", buffer });
  const filled = ({ givens, entries }: Published) =>
    givens.map((row, r) => row.map((given, c) => given || entries[r]?.[c]));
  await app.until(filled).toEqual(solution);
});

test("a digit that is entered on the photo is an answer, and no clue", async ({ app, page }) => {
  const { givens } = await readNewspaper(app);
  await page.getByRole("radio", { name: "Photo" }).check();
  await page.locator(".photo").tap();
  await app.digit(1).tap();
  await app.until((record) => [record.givens, record.entries[4]?.[4]]).toEqual([givens, 1]);
});

test("the picture is shared where the browser can", async ({ app, page }) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async (data) => {
      document.title = `${data?.files?.[0]?.type} ${(data?.files?.[0]?.size ?? 0) > 10_000}`;
    };
  });
  await readNewspaper(app);
  await app.press("Solve", "Share");
  await expect(page).toHaveTitle("image/jpeg true");
});

test("a picture is dropped or pasted", async ({ app, page }) => {
  for (const way of ["drop", "paste"]) {
    await app.open();
    await page.evaluate(
      ({ way, bytes }) => {
        const data = new DataTransfer();
        data.items.add(new File([new Uint8Array(bytes)], `${way}.jpg`));
        const drop = new DragEvent(way, { dataTransfer: data });
        dispatchEvent(way === "drop" ? drop : new ClipboardEvent(way, { clipboardData: data }));
      },
      { way, bytes: [...readFileSync(sample("app"))] },
    );
    await app.until((record) => [record.status, record.source]).toEqual(["solved", `${way}.jpg`]);
  }
});

test("handwritten answers are checked, and every grid of a page can be reached", async ({
  app,
  page,
}) => {
  await app.open();
  await app.choose(sample("handwritten"));
  const { mistakes } = await app.record();
  expect(mistakes.length).toBeGreaterThan(0);
  await expect(page.locator(".faulted")).toHaveCount(0);
  await app.press("Check");
  await expect(page.locator(".faulted")).toHaveCount(mistakes.length);
  await app.press("Back");
  await app.choose(sample("book"));
  const seen = new Set<string>();
  for (let number = 1; number <= 6; number++) {
    await expect(page.getByText(`Puzzle ${number} of 6`)).toBeVisible();
    seen.add(line((await app.record()).solution));
    await app.press("Next puzzle");
  }
  expect(seen.size).toBe(6);
});

test("every grid of a page is still there after a reload", async ({ app, page }) => {
  await app.open();
  await app.choose(sample("book"));
  await expect(page.getByText("Puzzle 1 of 6")).toBeVisible();
  await page.reload();
  await app.press("Back");
  await expect(page.getByRole("listitem")).toHaveCount(6);
  await expect(page.getByText("book.jpg, puzzle 6")).toBeVisible();
});

test("a ringed answer is a misreading or the writer's mistake, and the other rings stay", async ({
  app,
  page,
}) => {
  await app.open();
  await app.choose(sample("handwritten"));
  const { mistakes, solution } = await app.record();
  const answer = (name: string) => solution?.[Number(name[1]) - 1]?.[Number(name[3]) - 1] ?? 0;
  const [misread = "", slip = ""] = mistakes;
  await app.press("Check");
  await app.enter(misread, answer(misread));
  await expect(page.locator(".faulted")).toHaveCount(mistakes.length - 1);
  await app.cell(slip).tap();
  await app.press("My mistake: erase it");
  await expect(app.cell(slip)).toHaveAccessibleName(`${slip}, empty`);
  await app.digit(answer(slip)).tap();
  await app.until((record) => record.mistakes).toEqual(mistakes.slice(2));
});

test("a covered clue that the puzzle can spare is typed in as a clue", async ({ app }) => {
  const saved = JSON.parse(fixture("puzzle-v1"));
  const { record } = saved;
  Object.assign(record, {
    entries: record.entries.map((row: number[]) => row.map(() => 0)),
    doubtful: [{ cell: "r9c1", read: 0, confidence: 0, alternatives: [] }],
    hidden: ["r9c1"],
  });
  await app.openStored(saved);
  await app.enter("r9c1", record.solution[8][0]);
  await app.until(({ givens }) => givens[8]?.[0]).toBe(record.solution[8][0]);
});

test("a cell is corrected in two taps, beside its crop and its likely digits", async ({
  app,
  page,
}) => {
  const { givens } = await readNewspaper(app);
  const column = givens[0]?.findIndex(Boolean) ?? 0;
  const [name, value] = [`r1c${column + 1}`, givens[0]?.[column] ?? 0];
  await app.enter(name, (value % 9) + 1);
  await app.until((record) => record.givens[0]?.[column]).toBe((value % 9) + 1);
  await app.cell(name).tap();
  await expect(page.getByRole("img", { name: "The cell, enlarged" })).toBeVisible();
  await page.getByRole("group", { name: "Likely" }).getByText(String(value)).tap();
  await app.until((record) => [record.status, record.givens]).toEqual(["solved", givens]);
});

test("cells under a thumb come first, and are typed in", async ({ app, page }) => {
  const { givens, solution, corners } = await readNewspaper(app);
  await app.press("Back");
  const thumb = (
    canvas: HTMLCanvasElement,
    _: ImageBitmap,
    [first = [], , last = []]: number[][],
  ) => {
    const [[left = 0, top = 0], [right = 0, bottom = 0]] = [first, last];
    const pen = canvas.getContext("2d");
    if (!pen) return;
    pen.fillStyle = "#c68f72";
    pen.ellipse(
      left + 0.2 * (right - left),
      bottom,
      0.15 * (right - left),
      0.27 * (bottom - top),
      0,
      0,
      7,
    );
    pen.fill();
  };
  await app.choose(await app.painted(newspaper, thumb, corners));
  await expect(app.message).toContainText("Something covers");
  await expect(page.getByRole("group", { name: "Likely" }).getByRole("button")).toHaveText([
    "Empty",
  ]);
  while ((await app.record()).status === "review") {
    const chosen = (await page.locator("[aria-selected=true]").getAttribute("data-cell")) ?? "";
    const [row = 0, column = 0] = chosen.slice(1).split("c").map(Number);
    await app.digit(givens[row - 1]?.[column - 1] || "Erase").tap();
    await expect(app.cell(chosen)).toHaveAttribute("aria-selected", "false");
  }
  expect(await app.record()).toMatchObject({ status: "solved", solution });
});

test("a best guess that was stored stays one until its doubts are gone through", async ({
  app,
}) => {
  const saved = JSON.parse(fixture("puzzle-v1"));
  const doubt = (cell: string, read: number) => ({ cell, read, confidence: 0.6, alternatives: [] });
  Object.assign(saved.record, {
    status: "review",
    doubtful: [doubt("r1c4", 2), doubt("r9c1", 0)],
    hidden: ["r9c1"],
  });
  await app.openStored(saved);
  await expect(app.message).toHaveText("r1c4 is unclear. What is there? (1 more)");
  await expect(app.button("Hint")).toBeHidden();
  await app.digit(2).tap();
  await expect(app.message).toHaveText("Something covers r9c1. What is there?");
  expect((await app.record()).status).toBe("review");
  await app.press("Empty");
  await expect(app.button("Hint")).toBeVisible();
});

test("a picture without a grid leads to the corners, which are dragged onto one", async ({
  app,
  page,
}) => {
  await app.open();
  await app.choose(
    await app.painted(newspaper, (canvas) => canvas.getContext("2d")?.fillRect(0, 0, 9999, 9999)),
  );
  await expect(app.message).toContainText("No Sudoku was found");
  await app.until((record): string => record.status).toBe("no_grid");
  await app.press("Back");
  await app.choose(sample("app"));
  const { givens } = await app.record();
  await app.press("More", "Move the corners");
  const drag = async (by: number) => {
    const handle = page.getByRole("button", { name: "Top left corner" });
    await handle.hover();
    const { x = 0, y = 0 } = (await handle.boundingBox()) ?? {};
    await page.mouse.down();
    await page.mouse.move(x + 22 + by, y + 22 + by, { steps: 3 });
    await page.mouse.up();
    await app.press("Read the grid");
  };
  await drag(60);
  await app.until((record) => record.givens).not.toEqual(givens);
  await app.press("More", "Move the corners");
  await drag(-60);
  await app.until((record) => [record.status, record.givens]).toEqual(["solved", givens]);
});

test("a photo of 48 megapixels is read", async ({ app }) => {
  const { solution } = await readNewspaper(app);
  await app.press("Back");
  const enlarge = (canvas: HTMLCanvasElement, photo: ImageBitmap) =>
    Object.assign(canvas, { width: 8000, height: 6000 })
      .getContext("2d")
      ?.drawImage(photo, 0, 0, (6000 * photo.width) / photo.height, 6000);
  await app.choose(await app.painted(newspaper, enlarge));
  await app.until((record) => [record.source, record.solution]).toEqual(["painted.jpg", solution]);
});

test("a file that is no picture gets a sentence, and its name stays text", async ({
  app,
  page,
}) => {
  const name = "<img src=x onerror=alert(1)>.jpg";
  await app.open();
  await app.choose({ name, mimeType: "image/jpeg", buffer: Buffer.from([1, 0, 2]) });
  await expect(page.getByRole("alert")).toContainText(`${name} is not a picture`);
  await app.press("Close");
  await app.choose({ name, mimeType: "image/jpeg", buffer: newspaper });
  await app.press("Back");
  await expect(page.getByRole("listitem")).toContainText(name);
  await expect(page.locator("img")).toHaveCount(0);
});
