// What the page asks of the core, and what it gets back. `src/request.rs` is the other side.
// A cell is its index in reading order, except inside the core's own JSON, where it is "r1c1".

export type Point = [x: number, y: number];
export type Line = [from: Point, to: Point];

export type Rule = "diagonal" | "hyper" | "jigsaw" | "killer";
export type Group = "cage" | "region";

/** A part of the rules. Its value is a sum, or else 1 if it is there. */
export type Detail = { sum: string } | { wall: [Group, string, string] } | { rule: Rule };

/** The JSON record of the command line. It is the whole state of a puzzle. */
export interface PuzzleRecord {
  status: "solved" | "review" | "unsolvable" | "multiple" | "timeout";
  size: number;
  box: [rows: number, columns: number];
  symbols: string[];
  givens: number[][];
  entries: number[][];
  solution: number[][] | null;
  rules?: Rule[];
  regions?: number[][];
  cages?: { sum: number; cells: string[] }[];
  notes?: Record<string, number[]>;
  doubtful: { cell: string; read: number; alternatives: number[] }[];
  corrected: { cell: string; read: number; used: number }[];
  hidden?: string[];
  conflicts: string[];
  mistakes: string[];
  message: string | null;
}

/** A puzzle's rules, worked out for the screen. */
export interface Layout {
  /** As in "Diagonal killer". */
  title: string;
  /** In cells from the top left corner. A sum of 0 is not known yet. */
  drawing: {
    walls: Line[];
    outlines: Line[];
    sums: [cell: string, sum: number][];
    shaded: string[];
    diagonals: Line[];
  };
  /** For each cell, the index of its box or region, and of its cage in the record's. */
  groups: Record<Group, (number | null)[]>;
  /** For each cell, those that may not repeat its value. */
  peers: number[][];
  /** The first region or cage that can belong to no puzzle, in words. */
  flaw: string | null;
}

/** A detail that could not be read for sure. */
export interface Unclear {
  detail: Detail;
  /** As in "the sum at r1c1". */
  name: string;
  cells: string[];
  /** Its value in the reading, and then the others that it may have. */
  likely: number[];
}

export interface View {
  record: PuzzleRecord;
  finished: boolean;
  /** The cells, given or entered, whose value is repeated or breaks a sum. */
  clashes: string[];
  layout: Layout;
  /** For each cage, the sets of values that it can still hold. */
  combinations: number[][][];
  unclear: Unclear[];
  /** A sentence on each detail in which the other rules overruled the picture. */
  overruled: string[];
}

/** A grid in a picture. */
export interface Found {
  view: View;
  /** Where its lines cross, in reading order and the picture's pixels. */
  crossings: Point[];
  /** For each cell, the values that it most looks like; 0 for none. */
  likely: number[][];
}

export interface Refused {
  record: object;
  cause: string;
  /** Whether it is another kind of puzzle, so that no corners would help. */
  isForeign: boolean;
}

export interface Sighting {
  record: PuzzleRecord | { status: "no_grid" };
  crossings: Point[] | null;
  advice: string;
  done: boolean;
}

export interface CellCorrection {
  cell: number;
  value: number;
  /** "value" leaves it to the core whether that is a given or an entry. */
  kind: "value" | "given" | "entry";
}

export type Correction =
  | CellCorrection
  | { kind: "detail"; detail: Detail; value: number }
  | { kind: "enclose"; group: Group; cells: number[] };

/** A scan that the core may still have, with the corrections made to it so far. */
export interface ScanHandle {
  picture: number;
  index: number;
  corrections: Correction[];
}

export type Move =
  | { kind: "enter" | "note"; cell: number; value: number }
  | { kind: "erase" | "reveal"; cell: number }
  | { kind: "fill_notes" | "restart" };

export interface Candidate {
  cell: string;
  value: number;
}

/** One drawing of a hint, with its words. */
export interface Part {
  text: string;
  houses: { name: string; cells: string[] }[];
  cells: { cell: string; role: string; letter: string }[];
  candidates: (Candidate & { emphasis: string })[];
  links: { from: Candidate[]; to: Candidate[]; strong: boolean; earlier: boolean }[];
  notes: Record<string, number[]>;
}

export interface Hint {
  /** Where to look, what kind of step it is, and then each part of the step. */
  pages: {
    level: "where" | "what" | "step";
    title: string;
    part: Part;
    /** The names of the part's roles, and of its emphases. */
    roles: string[];
    emphases: string[];
  }[];
  /** The puzzle once the hint is followed. */
  followed: View;
}

export interface Technique {
  name: string;
  summary: string;
  difficulty: string;
  /** The kind of puzzle that it is for, if not for all. */
  rule: Rule | null;
}

/** Each question's arguments and answer. The first three come with a picture. */
export interface Questions {
  read: [{ picture: number }, { found: Found[] } | { refused: Refused }];
  place: [{ picture: number; corners: Point[]; size: number }, Found];
  see: [{ fresh: boolean; aim: Point | null }, Sighting];
  keep: [{ picture: number }, Found | null];
  parse: [{ text: string }, { views: View[]; fault: string | null }];
  blank: [{ size: number }, View];
  generate: [{ size: number; rules: Rule[]; difficulty: string; seed: number }, View];
  open: [{ record: PuzzleRecord }, View];
  prove: [{ record: PuzzleRecord }, View];
  correct: [{ record: PuzzleRecord; correction: Correction; scan: ScanHandle | null }, View];
  play: [{ record: PuzzleRecord; play: Move }, { view: View; remark: string | null }];
  check: [{ record: PuzzleRecord }, { text: string; cells: string[] }];
  hint: [{ record: PuzzleRecord }, Hint];
  clues: [{ record: PuzzleRecord }, string];
  sites: [{ record: PuzzleRecord }, { name: string; url: string; dropsProgress: boolean }[]];
  glossary: [object, Technique[]];
  practise: [{ technique: string; seed: number }, View];
}

/** Only the main worker reads pictures. */
export type WorkerName = "main" | "aside";

export interface Question {
  number: number;
  json: string;
  /** After so many milliseconds, a search gives up. */
  patience: number;
  /** Whether to leave the core's file for the service worker first. */
  handsOver?: boolean;
  /** A picture, and the size at which to read it. */
  picture?: { bitmap: ImageBitmap; width: number; height: number };
}

export type Reply =
  | { number: number; json: string; bitmap?: ImageBitmap }
  | { number: number; refusal: string; isLate: boolean; bitmap?: ImageBitmap }
  | { number: number; crash: string };
