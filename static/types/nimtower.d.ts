// Types for nimtower.js, which defines the elements and `window.Nimtower`. See docs/embedding.md.

/** What a refused call or method rejects with. */
export interface NimtowerError extends Error {
  /** Stable across releases, such as `"larger-on-smaller"`. */
  code: string;
}

export interface CallOptions {
  signal?: AbortSignal;
}

export interface HanoiState {
  /** One peg letter per disk, smallest first. */
  position: string;
  /** In decimal, since it can pass 2^53. */
  moveCount: string;
  /** The moves still needed, in decimal; null while a search runs. */
  distance: string | null;
  /** False where `distance` is only an upper bound. */
  exact: boolean;
  solved: boolean;
  /** In a race, whose board this is. */
  player?: 1 | 2;
}

export interface TableState {
  op: "add" | "mul" | "both";
  size: number;
  row: number | null;
  column: number | null;
  /** Null with no selection, and for a quiz's open blank. */
  value: number | null;
}

export type Player = "you" | "opponent";

export interface NimState {
  game: string;
  /** As the option `heaps`, `coins` or `tokens` spells it. */
  position: string;
  moves: string[];
  turn: Player | null;
  winner: Player | null;
  nimSum: number;
  /** The first of two picks, such as `"0,3"`. */
  selected: string | null;
  assisted: boolean;
}

/** What `<nimtower-nim>` has in place of a `NimState` when it is given `fill`. */
export interface NimStripState {
  game: string;
  /** The Grundy values that have been found, from heap 0 on. */
  values: number[];
  /** The heaps whose first answer was wrong. */
  missed: number[];
  /** The heap that is asked for, until the strip is full. */
  blank: number | null;
  assisted: boolean;
}

export interface CalcState {
  /** What was last calculated, not what is being typed. */
  expr: string;
  busy: boolean;
  reading: string | null;
  value: string | null;
  /** `expr.slice(start, end)` is the place. */
  error: { code: string; start: number; end: number } | null;
  /** The latest first. */
  history: { expr: string; value: string }[];
}

export interface CodeState {
  /** Null for the untouched first starter. */
  program: string | null;
  position: string;
  moveCount: string;
  solved: boolean;
  running: boolean;
  line: number | null;
}

export interface LessonState {
  name: string;
  step: string;
  tasks: number;
  done: number;
  complete: boolean;
}

export interface AssignmentState {
  /** Counts from 0, and equals `tasks` on the summary. */
  current: number;
  tasks: number;
  done: number;
}

export type WidgetState = HanoiState | TableState | NimState | CalcState | CodeState | LessonState | AssignmentState;

/** `score` runs from 0 to 100. */
export type Completed<State> = State & { score: number };

export interface NimtowerEvents<State> {
  "nimtower:move": CustomEvent<State>;
  "nimtower:select": CustomEvent<State>;
  "nimtower:complete": CustomEvent<Completed<State>>;
}

export interface NimtowerElement<State> extends HTMLElement {
  /** Resolves once the present set-up is drawn in a page. */
  readonly ready: Promise<void>;
  /** Null until the widget has started. */
  readonly state: State | null;

  addEventListener<Name extends keyof NimtowerEvents<State>>(
    type: Name,
    listener: (this: this, event: NimtowerEvents<State>[Name]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener<Name extends keyof HTMLElementEventMap>(
    type: Name,
    listener: (this: HTMLElement, event: HTMLElementEventMap[Name]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(type: string, listener: EventListenerOrEventListenerObject, options?: boolean | AddEventListenerOptions): void;
}

export interface GameElement<State, Answer = void> extends NimtowerElement<State> {
  /** In Nim, resolves to the computer's answer. */
  play(move: string, options?: CallOptions): Promise<Answer>;
  undo(options?: CallOptions): Promise<void>;
  reset(options?: CallOptions): Promise<void>;
  /** Resolves to the next move. */
  hint(options?: CallOptions): Promise<string>;
}

export interface ProgramRun {
  moves: string[];
  solved: boolean;
  error: {
    code: "syntax" | "runtime" | "recursion" | "illegal-move" | "timeout" | "too-much";
    line: number | null;
    message: string;
  } | null;
}

export interface CodeElement extends NimtowerElement<CodeState> {
  run(text: string, options?: CallOptions): Promise<ProgramRun>;
}

export interface Puzzle {
  rules?: "classic" | "cyclic" | "linear" | "triangle";
  pegs?: number;
  disks?: number;
  start?: string;
  goal?: string;
  seed?: number | bigint | string;
}

export interface Calls {
  distance(puzzle?: Puzzle, options?: CallOptions): Promise<{ distance: string; exact: boolean }>;
  /** A puzzle explains the names of pegs, disks without a source, and lists of positions. */
  parseMoves(text: string, options?: CallOptions & { puzzle?: Puzzle }): Promise<string[]>;
  evaluate(expression: string, options?: CallOptions): Promise<string>;
  /** The values of the heaps 0 to `count` − 1. */
  grundy(game: string, count: number, options?: CallOptions): Promise<number[]>;
}

/** What an iframe embed posts to its parent. */
export type FrameMessage = { source: "nimtower" } & (
  | { type: "move" | "select"; detail: WidgetState }
  | { type: "complete"; detail: Completed<WidgetState> }
  | { type: "resize"; detail: { height: number } }
);

declare global {
  var Nimtower: Calls;

  interface HTMLElementTagNameMap {
    "nimtower-hanoi": GameElement<HanoiState>;
    "nimtower-table": NimtowerElement<TableState>;
    "nimtower-nim": GameElement<NimState, string | null>;
    "nimtower-calc": NimtowerElement<CalcState>;
    "nimtower-code": CodeElement;
    "nimtower-lesson": NimtowerElement<LessonState>;
    "nimtower-assignment": NimtowerElement<AssignmentState>;
  }

  interface GlobalEventHandlersEventMap extends NimtowerEvents<WidgetState> {}
}
