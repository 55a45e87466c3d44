// The ways in but the camera: a file, text, a link, an empty grid and a new puzzle.

import { ask, explain, randomNumber, Stopped, sentence, show, shrinkage, Trouble } from "./core.ts";
import { cluesIn, go, held, open } from "./navigation.ts";
import { askPatiently } from "./patience.ts";
import type { Rule, View } from "./protocol.ts";
import { Session, type Source } from "./session.ts";
import { recent } from "./storage/recent.ts";
import { button, h } from "./ui/dom.ts";
import { busy, closeSheets, sheet } from "./ui/sheet.ts";
import { toast } from "./ui/toast.ts";

/** A larger picture is shrunk to this. A phone allows a canvas little more. */
const MOST_PIXELS = 12_600_000;
const MOST_TEXT_BYTES = 2_000_000;

const picker = h("input", { type: "file", accept: "image/*", hidden: true });
document.body.append(picker);
picker.addEventListener("change", () => {
  const file = picker.files?.[0];
  picker.value = "";
  if (file) void takeFile(file);
});

export function choosePicture(): void {
  closeSheets();
  picker.click();
}

/** Says what went wrong, with the ways on. */
export function complain(title: string, error: unknown, record?: object): void {
  sheet(
    title,
    h("p", { role: "alert", "data-record": record && JSON.stringify(record) }, explain(error)),
    h(
      "div",
      { class: "buttons" },
      button("soft", "Choose a picture", "picture", choosePicture),
      button("soft", "Type it in", "type", () => void takeBlank(9)),
    ),
  );
}

async function attempt(doing: string, failed: string, work: () => Promise<void>): Promise<void> {
  closeSheets();
  await busy(doing, work).catch((error) => error instanceof Stopped || complain(failed, error));
}

function openFirst(sessions: Session[]): void {
  for (const session of sessions) session.siblings = sessions;
  if (sessions[0]) open(sessions[0]);
}

export async function openText(text: string, title = "Pasted", source = "-"): Promise<void> {
  if (text.length > MOST_TEXT_BYTES) throw new Trouble("That is too much text: paste one puzzle.");
  const link = /^\s*https?:\/\/\S*(#p=\S*)\s*$/.exec(text)?.[1];
  if (link) return openLink(link);
  const { views, fault } = await ask("parse", { text });
  if (fault) toast(`Part of the text was left out. ${sentence(fault)}`);
  openFirst(views.map((view) => Session.of(view, title, source)));
}

/** A link that is opened again goes on with the game that it began. */
export async function openLink(fragment: string): Promise<void> {
  const damaged = new Trouble(
    "The link is damaged, or was cut short. Ask for it again, and copy all of it.",
  );
  const text = cluesIn(fragment);
  if (!text) throw damaged;
  const {
    views: [view],
  } = await ask("parse", { text }).catch((error) => {
    throw error instanceof Trouble && error.isRefusal ? damaged : error;
  });
  if (!view) throw damaged;
  const clues = ({ record: { box, givens, rules, regions, cages } }: Pick<View, "record">) =>
    JSON.stringify([box, givens, rules, regions, cages]);
  const begun = recent().find((saved) => clues(saved) === clues(view));
  if (begun) go(`#/puzzle/${begun.id}`);
  else open(Session.of(view, "From a link"));
}

async function openPicture(name: string, decoded: ImageBitmap): Promise<void> {
  const [id, scale] = [randomNumber(), shrinkage(decoded, MOST_PIXELS)];
  const [result, bitmap] = await show("read", { picture: id }, decoded, scale);
  const source: Source = { name, id, bitmap, scale };
  if ("found" in result) {
    const sessions = result.found.map((found, index) => Session.found(found, source, index));
    // A reload loses the picture, so all of its grids are kept now.
    for (const session of sessions.slice(1).reverse()) session.store();
    openFirst(sessions);
    return;
  }
  const { cause, isForeign } = result.refused;
  const record = { ...result.refused.record, source: name };
  if (isForeign) {
    bitmap.close();
    // What follows a semicolon is advice for the command line.
    complain("Another kind of puzzle", new Trouble(sentence(cause.replace(/;.*/, ""))), record);
  } else {
    held.placing = { source, record, cause: sentence(cause) };
    go("#/corners");
  }
}

const takeFile = (file: File): Promise<void> =>
  attempt("Reading…", "That file could not be read", async () => {
    const bitmap = await createImageBitmap(file).catch(() => undefined);
    if (bitmap) return openPicture(file.name, bitmap);
    const mayBeText = file.size <= MOST_TEXT_BYTES && !/^image\/|pdf$/.test(file.type);
    const text = mayBeText ? await file.text() : "";
    if (text && !text.includes("\0")) return openText(text, file.name, file.name);
    throw new Trouble(
      `${file.name} is not a picture that this browser can open. A JPEG, a PNG or a screenshot will do.`,
    );
  });

export const takeBlank = (size: number): Promise<void> =>
  attempt("Opening…", "The grid could not be opened", async () =>
    open(Session.of(await ask("blank", { size }), "Typed in")),
  );

export const takeNew = (size: number, rules: Rule[], difficulty: string): Promise<void> =>
  attempt("Making a puzzle…", "No puzzle was made", async () => {
    const wish = { size, rules, difficulty: difficulty.toLowerCase(), seed: randomNumber() };
    const view = await askPatiently("generate", wish);
    const kind = rules.length > 0 && view.layout.title.toLowerCase();
    const title = [difficulty, kind, size !== 9 && `${size}×${size}`].filter(Boolean).join(" ");
    open(Session.of(view, title));
  });

export const takePractice = (technique: string, title: string): Promise<void> =>
  attempt("Making a puzzle…", "No puzzle was made", async () =>
    open(Session.of(await ask("practise", { technique, seed: randomNumber() }), title)),
  );

/** Takes what is dropped or pasted anywhere. A text box keeps the text that is meant for it. */
export function acceptTransfers(): void {
  const take = (event: Event, data: DataTransfer | null) => {
    const [file, text] = [data?.files[0], data?.getData("text/plain")];
    if (!file && (!text || event.target instanceof HTMLTextAreaElement)) return;
    event.preventDefault();
    if (file) void takeFile(file);
    else void attempt("Reading…", "That text could not be read", () => openText(text ?? ""));
  };
  addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
}
