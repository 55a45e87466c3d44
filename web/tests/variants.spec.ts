// Killer, jigsaw, diagonal and hyper puzzles: entering their rules, playing, keeping and mending.

import type { Question } from "../app/protocol.ts";
import { type App, expect, fixture, line, PRINTED, printedKiller, sample, test } from "./app.ts";

const CAGES = [
  { sum: 3, cells: ["r1c1", "r1c2"] },
  { sum: 8, cells: ["r1c3", "r2c3", "r2c2"] },
  { sum: 6, cells: ["r1c4", "r2c4"] },
  { sum: 5, cells: ["r2c1", "r3c1"] },
  { sum: 8, cells: ["r3c2", "r4c2", "r4c1"] },
  { sum: 7, cells: ["r3c3", "r3c4"] },
  { sum: 3, cells: ["r4c3", "r4c4"] },
];
const EMPTY = Array(4).fill([0, 0, 0, 0]);
const KILLER = encodeURIComponent(JSON.stringify({ givens: EMPTY, cages: CAGES }));
const KILLER_SOLUTION = "1234341221434321";

/** A classic that takes hundreds of guesses to prove. */
const HARD = "........8..3...4...9..2..6.....79.......612...6.5.2.7...8...5...1.....2.4.5.....3";

async function drawOnBlank(app: App, size: number): Promise<void> {
  await app.open();
  await app.press("Type in");
  await app.page.getByLabel("Size").selectOption(String(size));
  await app.until((record) => record.size).toBe(size);
  // Without boxes, the regions come first.
  if (size !== 5) await app.press("Rules");
}

test("a killer is entered by dragging, with a wrong sum that is named and put right", async ({
  app,
}) => {
  await drawOnBlank(app, 4);
  await app.drag("r1c1", "r1c2");
  await expect(app.message).toHaveText("Type the sum of this cage of 2 cells.");
  await app.press("9");
  await expect(app.message).toContainText("The 9 cage at r1c1 cannot be made");
  await app.press("3");
  for (const { sum, cells } of CAGES.slice(1)) {
    await app.drag(...cells);
    await app.press(String(sum));
  }
  await expect(app.message).toHaveText("A killer with 7 cages, and exactly one solution.");
  await app.press("Done", "Solve");
  await app.until((record) => line(record.solution)).toBe(KILLER_SOLUTION);
});

test("cages are made with the keyboard, by taps or wall by wall, each as one step", async ({
  app,
  page,
}) => {
  const cages = () => app.until((record) => record.cages?.map((it) => `${it.sum} ${it.cells}`));
  await drawOnBlank(app, 9);
  for (const key of ["Shift+ArrowRight", "Shift+ArrowDown", "1", "7"]) {
    await page.keyboard.press(key);
  }
  await expect(app.cell("r2c2")).toHaveAccessibleName("r2c2, empty, 17 cage at r1c1");
  await page.keyboard.press("Control+z");
  await cages().toEqual(["0 r1c1,r1c2,r2c2"]);
  await page.keyboard.press("Control+z");
  await cages().toBeUndefined();

  await app.press("By taps");
  for (const cell of ["r5c5", "r5c6"]) await app.cell(cell).tap();
  await app.press("1", "0");
  await app.cell("r9c9").tap();
  await app.press("4", "By taps");
  await cages().toEqual(["10 r5c5,r5c6", "4 r9c9"]);
  await app.press("Wall above");
  await cages().toEqual(["10 r5c5,r5c6", "4 r8c9,r9c9"]);
  await app.press("Remove the cage");
  await cages().toEqual(["10 r5c5,r5c6"]);
});

test("a jigsaw of a size without boxes is drawn, and a short region is named", async ({
  app,
  page,
}) => {
  await drawOnBlank(app, 5);
  await app.drag("r1c1", "r1c2", "r2c2", "r2c1");
  await expect(app.message).toHaveText("Region 1, at r1c1, has 4 cells and needs 5.");
  await app.drag("r1c2", "r1c1", "r2c1", "r2c2", "r2c3");
  await app.drag("r1c3", "r1c4", "r1c5", "r2c5", "r2c4");
  await app.drag("r3c1", "r3c5");
  await app.drag("r4c1", "r4c5");
  await app.until((record) => record.regions?.flat().join("")).toBe("1122211122333334444455555");
  await page.getByRole("switch", { name: "Hyper" }).tap();
  await expect(app.message).toContainText("takes no hyper windows");
});

test("a killer is pasted as plain text, and a cage that cannot be is named", async ({
  app,
  page,
}) => {
  const text = "Cages\naabc\ndbbc\ndeff\neegg\nSums\na=3 b=8 c=6 d=5 e=8 f=7 g=3";
  await app.open();
  await app.press("Paste");
  await page.getByLabel("Puzzle text").fill(text.replace("f=7", "f=17"));
  await app.press("Open");
  await expect(page.getByRole("alert")).toContainText("17 cage at r3c3");
  await page.getByLabel("Puzzle text").fill(text);
  await app.press("Open");
  await app.until((record) => line(record.solution)).toBe(KILLER_SOLUTION);
});

test("a diagonal makes peers, which are lit and clash", async ({ app, page }) => {
  await drawOnBlank(app, 9);
  await page.getByRole("switch", { name: "Diagonal" }).tap();
  await expect(page.locator(".cell.shaded")).toHaveCount(17);
  await app.press("Digits");
  await expect(app.cell("r9c9")).toHaveClass(/near/);
  await app.enter("r1c1", 5);
  await app.enter("r9c9", 5);
  await expect(app.message).toContainText("r1c1 and r9c9 clash");
});

test("a chosen cage shows its combinations, and a missed sum is underlined", async ({ app }) => {
  await app.open(KILLER);
  await app.cell("r3c1").tap();
  await expect(app.message).toHaveText("Cage 5: 14, 23");
  await app.digit(2).tap();
  await expect(app.message).toHaveText("Cage 5: 23");
  await app.enter("r2c1", 4);
  await expect(app.message).toHaveText("Cage 5: no combination is left.");
  await expect(app.cell("r2c1")).toHaveAccessibleName(/clashes/);
});

for (const kind of ["Killer", "Jigsaw", "Diagonal", "Hyper"]) {
  test(`a new ${kind} is played to its end by its hints`, async ({ app, page }) => {
    await app.open();
    await app.press("New puzzle");
    await page.getByRole("switch", { name: kind }).tap();
    await page.getByLabel("6×6").check();
    await app.press("Easy");
    await expect(page.getByRole("grid")).toHaveAccessibleName(kind);
    while (!(await page.locator(".finished").isVisible())) {
      await page.keyboard.press("h");
      await expect(page.locator(".hint")).toBeVisible();
      while (!(await app.button("Follow the hint").isVisible())) await page.keyboard.press("h");
      await app.press("Follow the hint");
      await expect(page.locator(".hint")).toBeHidden();
    }
    await expect(app.message).toHaveText("Finished, and all correct.");
  });
}

test("a link keeps the rules, and is not taken for another puzzle with the same clues", async ({
  app,
  page,
}) => {
  await app.open(KILLER);
  await app.enter("r1c1", 1);
  await app.press("More", "Send a link");
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await app.open(encodeURIComponent(JSON.stringify({ givens: EMPTY, cages: CAGES.slice(1) })));
  await app.until((record) => record.cages?.length).toBe(6);
  await page.goto(link);
  await app.until((record) => [record.cages?.length, record.entries[0]?.[0]]).toEqual([7, 1]);
});

test("a stored variant opens whole, and the list names its kind", async ({ app, page }) => {
  const stored = fixture("variant-v1");
  await app.open();
  await page.evaluate((text) => localStorage.setItem("gridlens/puzzle/old", text), stored);
  await page.reload();
  await page.getByText("Diagonal jigsaw killer").tap();
  expect(await app.record()).toMatchObject(JSON.parse(stored).record);
});

test("a doubtful sum and wall come before the cells, and each is mended beside its crop", async ({
  app,
  page,
}) => {
  await app.open();
  await app.choose(sample("newspaper"));
  await app.until((record) => record.status).toBe("solved");
  const { givens, solution } = await app.record();
  const [first = 0, second = 0] = solution?.[0] ?? [];
  const misread = {
    status: "review",
    solution: null,
    cages: [{ sum: 44, cells: ["r1c1"] }],
    doubtful: [{ cell: "r9c9", read: givens[8]?.[8], confidence: 0.5, alternatives: [] }],
    doubtful_details: [
      { wall: ["cage", "r1c1", "r1c2"], read: 1, confidence: 0.6, alternatives: [0] },
      { sum: "r1c1", read: 44, confidence: 0.6, alternatives: [first + second] },
      { sum: "r1c2", read: 0, confidence: 0.6, alternatives: [1] },
    ],
  };
  const id = new URL(page.url()).hash.split("/")[2];
  await expect.poll(() => page.evaluate(() => indexedDB.databases())).toHaveLength(1);
  await page.evaluate(
    ({ key, misread }) => {
      const saved = JSON.parse(localStorage[key]);
      localStorage[key] = JSON.stringify({ ...saved, record: { ...saved.record, ...misread } });
    },
    { key: `gridlens/puzzle/${id}`, misread },
  );
  await page.reload();
  await expect(app.message).toContainText("The cage wall between r1c1 and r1c2 is unclear.");
  await expect(page.getByRole("img", { name: "enlarged" })).toBeVisible();
  await app.press("No wall");
  await expect(app.message).toHaveText("The sum at r1c1 is unclear. What is it? (1 more)");
  await page.getByRole("group", { name: "Likely" }).getByRole("button").nth(1).tap();
  // A speck that is no sum costs its cage nothing.
  await app.press("None");
  await expect(app.message).toContainText("r9c9 is unclear");
  await page.getByRole("group", { name: "Likely" }).getByRole("button").first().tap();
  await app
    .until((record) => [record.status, record.cages])
    .toEqual(["solved", [{ sum: first + second, cells: ["r1c1", "r1c2"] }]]);
});

test("a killer is read from a picture, and a sum is changed beside its crop", async ({
  app,
  page,
}) => {
  const buffer = await printedKiller(app);
  await app.choose({ name: "killer.jpg", mimeType: "image/jpeg", buffer });
  await app.until((record) => [record.status, record.cages]).toEqual(["solved", PRINTED.cages]);
  await app.press("Correct");
  await expect(app.message).toHaveText("Tap a cell to change its cage's sum or walls.");
  await app.cell("r1c2").tap();
  await app.press("Wall right");
  await app.until((record) => record.cages?.length).toBe((PRINTED.cages?.length ?? 0) - 1);
  await app.press("Wall right");
  await app.until((record) => record.cages).toEqual(PRINTED.cages);
  await app.cell("r1c1").tap();
  await expect(page.getByRole("img", { name: "enlarged" })).toBeVisible();
  await app.press("4", "4");
  await app.until((record) => [record.solution, record.cages?.[0]?.sum]).toEqual([null, 44]);
  await app.press("Undo", "Done");
  await app.until((record) => [record.status, record.cages]).toEqual(["solved", PRINTED.cages]);
});

/** Stands in for a very slow phone: the first worker has no time, and perhaps no other answers. */
function slowDown(isEndless: boolean): void {
  const post = Worker.prototype.postMessage as (this: Worker, ...words: unknown[]) => void;
  let first: Worker | undefined;
  Worker.prototype.postMessage = function (this: Worker, question: Question, ...rest: unknown[]) {
    first ??= this;
    if (this === first) post.call(this, { ...question, patience: -1 }, ...rest);
    else if (!isEndless) post.call(this, question, ...rest);
  };
}

test("a hard puzzle is proved in the background, and then played without a search", async ({
  app,
  page,
}) => {
  await page.addInitScript(slowDown, false);
  await app.open(HARD);
  await app.until((record) => record.status).toBe("solved");
  await app.enter("r1c1", 6);
  await app.until((record) => [record.status, record.entries[0]?.[0]]).toEqual(["solved", 6]);
});

test("a search without end holds up nothing, and can be stopped", async ({ app, page }) => {
  await page.addInitScript(slowDown, true);
  await app.open(HARD);
  await expect(app.message).toContainText("Still looking");
  await app.enter("r1c1", 8);
  await expect(app.message).toContainText("clash");
  await app.press("Back", "New puzzle", "Extreme", "Stop");
  await expect(page.locator(".busy, dialog")).toHaveCount(0);
  await expect.poll(() => page.workers().length).toBe(1);
});
