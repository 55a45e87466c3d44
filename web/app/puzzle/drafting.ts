// Entering or mending a puzzle's rules: what is being drawn, and what each action asks the core
// to change. It draws nothing.

import { indexOf, nameOf, neighbour, type Side } from "../grid.ts";
import type { Correction, Detail, Group, Rule, Unclear } from "../protocol.ts";
import type { Session } from "../session.ts";

/** What it shares with the rest of the screen's state. */
interface Host {
  readonly session: Session;
  selected: number | undefined;
}

export class Drafting {
  group: Group;
  /** Whether each tap adds a cell, for those who cannot drag. */
  isPicking = false;
  /** The doubtful detail that the person is being asked about. */
  asked: Unclear | undefined;
  #host: Host;
  /** The cells of the group that the last change made, while more may join it. */
  #gathered: number[] = [];
  /** The sum that the last change gave, while another digit may follow. */
  #typed = 0;
  /** The side on which the last change switched a wall. */
  #toggled: Side | undefined;

  constructor(host: Host) {
    const { rules = [] } = host.session.record;
    this.#host = host;
    this.group = rules.includes("jigsaw") && !rules.includes("killer") ? "region" : "cage";
    this.askNext();
  }

  get isTyping(): boolean {
    return this.#typed > 0;
  }

  get #size(): number {
    return this.#host.session.record.size;
  }

  /** Ends the group or the sum that was under way. */
  settle(): void {
    [this.#gathered, this.#typed, this.#toggled, this.asked] = [[], 0, undefined, undefined];
  }

  draw(group: Group): void {
    this.settle();
    this.group = group;
  }

  togglePicking(): void {
    this.settle();
    this.isPicking = !this.isPicking;
  }

  askNext(): void {
    this.#ask(this.#host.session.view.unclear[0]);
    const cell = this.asked?.cells[0];
    if (this.asked) this.#host.selected = cell ? indexOf(cell, this.#size) : undefined;
  }

  /** Moves to a cell, and asks about whatever is doubtful there. */
  visit(cell: number | undefined): void {
    const name = nameOf(cell ?? -1, this.#size);
    if (this.isPicking) [this.#typed, this.#toggled] = [0, undefined];
    else this.#ask(this.#host.session.view.unclear.find(({ cells }) => cells.includes(name)));
    this.#host.selected = cell;
  }

  async tap(cell: number): Promise<void> {
    if (this.isPicking) await this.#gather([cell]);
    else this.visit(cell);
  }

  async drag(cells: number[]): Promise<void> {
    if (!this.isPicking) this.settle();
    await this.#gather(cells);
  }

  /** A drag by one cell, from the keyboard. */
  async extend(side: Side): Promise<void> {
    const cell = this.#host.selected;
    const next = neighbour(cell, side, this.#size);
    if (cell !== undefined && next !== undefined) await this.#gather([cell, next]);
  }

  /** One digit of the chosen cage's sum. */
  async type(digit: number): Promise<void> {
    const [cell, size, wasAsked] = [this.#host.selected, this.#size, this.asked];
    const most = (size * (size + 1)) / 2;
    const sum = 10 * this.#typed + digit;
    if (cell === undefined || this.group !== "cage" || sum === 0) return;
    await this.#set({ sum: nameOf(cell, size) }, sum, this.isTyping);
    if (10 * sum <= most) [this.#typed, this.asked] = [sum, wasAsked];
    else if (wasAsked) this.askNext();
  }

  /** Takes the chosen cell's cage away. */
  async erase(): Promise<void> {
    const cell = this.#host.selected;
    if (cell === undefined || this.group !== "cage") return;
    await this.#set({ sum: nameOf(cell, this.#size) }, 0);
  }

  /** Takes the word of a person for the detail that was asked about. */
  async answer(value: number): Promise<void> {
    if (!this.asked) return;
    await this.#set(this.asked.detail, value, this.isTyping);
    this.askNext();
  }

  /** Whether a wall runs along a side of the chosen cell; `undefined` at the grid's border. */
  hasWall(side: Side): boolean | undefined {
    const [cell, { layout }] = [this.#host.selected, this.#host.session.view];
    const [other, owners] = [neighbour(cell, side, this.#size), layout.groups[this.group]];
    if (cell === undefined || other === undefined) return undefined;
    return owners[cell] === null || owners[cell] !== owners[other];
  }

  /** Switching one straight back restores the two groups, which a new cut might not. */
  async toggleWall(side: Side): Promise<void> {
    const [cell, size] = [this.#host.selected, this.#size];
    const other = neighbour(cell, side, size);
    if (cell === undefined || other === undefined) return;
    if (side === this.#toggled) {
      this.#host.session.undo();
      return this.settle();
    }
    const [first, second] = [Math.min(cell, other), Math.max(cell, other)];
    const wall: Detail = { wall: [this.group, nameOf(first, size), nameOf(second, size)] };
    await this.#set(wall, Number(!this.hasWall(side)));
    this.#toggled = side;
  }

  async toggleRule(rule: Rule): Promise<void> {
    await this.#set({ rule }, Number(!this.#host.session.record.rules?.includes(rule)));
  }

  #ask(unclear: Unclear | undefined): void {
    this.settle();
    this.asked = unclear;
    if (!unclear || "rule" in unclear.detail) return;
    this.group = "wall" in unclear.detail ? unclear.detail.wall[0] : "cage";
  }

  async #gather(more: number[]): Promise<void> {
    const cells = [...new Set([...this.#gathered, ...more])];
    await this.#correct({ kind: "enclose", group: this.group, cells }, this.#gathered.length > 0);
    this.#gathered = cells.length < this.#size ? cells : [];
    this.#host.selected = more.at(-1);
  }

  #set(detail: Detail, value: number, replacesLast = false): Promise<void> {
    return this.#correct({ kind: "detail", detail, value }, replacesLast);
  }

  async #correct(correction: Correction, replacesLast: boolean): Promise<void> {
    await this.#host.session.correct(correction, replacesLast);
    this.settle();
  }
}
