// What the server sends and takes. pytracks/render/page and pytracks/web build these values.

/** A row and a column, from 1. Row 0 and column 0 are the hints. */
type Place = [row: number, column: number];
/** A figure, by name, on a place. */
type Stamp = [figure: string, row: number, column: number];
/** The SVG markup of figures, by name. */
type Figures = Record<string, string>;
type Side = "N" | "E" | "S" | "W";

/** How a cell looks. In a what-if, a cell that has changed is `faint`. */
interface Face {
  floor: string;
  content: string;
  faint: boolean;
}

type Change = [row: number, column: number, face: number];

/** A board to draw. `room` is the space that the ends of a track take beyond each side, in cells. */
interface Scene {
  description: string;
  width: number;
  height: number;
  room: Record<Side, number>;
  figures: Figures;
  fixtures: Stamp[];
  ends: Place[];
  hints: Stamp[];
  faces: Face[];
  cells: Change[];
}

/** One picture of a lesson. `name` is "7" for a step, and "7.2" for a frame of that step's what-if. */
interface Frame {
  name: string;
  heading: string;
  text: string;
  changes: Change[];
  marks: Stamp[];
  focus: Place[];
  aim?: Place[];
  rule?: string;
  tier?: string;
  supposing?: { text: string; position: number; length: number };
}

/** Places to show, and the few of them that matter most if not all will fit. */
interface Subject {
  places: Place[];
  aim: Place[];
}

interface Lesson {
  scene: Scene;
  frames: Frame[];
}

interface Technique {
  name: string;
  tier: string;
  summary: string;
}

/** The rules of one kind of puzzle, and the meaning of all that is drawn on it. */
interface Guide {
  name: string;
  rules: string[];
  techniques: Technique[];
  figures: Figures;
  key: {
    heading: string;
    entries: { figure: string; name: string; meaning: string; centre: [x: number, y: number] }[];
  }[];
}

/** A puzzle or a draft, in the json format. */
interface Position {
  kind: string;
  draft?: boolean;
  width: number;
  height: number;
  givens: string[];
  marks: string[];
  column_hints?: (number | null)[];
  row_hints?: (number | null)[];
  sides?: [about: string, row: number, column: number, crossed: boolean][];
  /** Of a draft that was completed: the setter's own part of it. */
  design?: Position | null;
}

/** A fact to mark, or with the value null to rub out. */
type Move = [about: string, row: number, column: number, value: boolean | number | string | null];

interface Progress {
  solved: boolean;
  broken: string[];
  met: Place[];
}

/** The reply to a move, or to an edit, which has no `progress`. `code` is the puzzle for an address. */
interface Shown {
  board: Position;
  code: string;
  scene: Scene;
  marks: Stamp[];
  errors: Stamp[];
  progress?: Progress;
}

/** One puzzle of a file, or why it cannot be read. */
interface Entry {
  id?: string;
  board?: Position;
  error?: string;
  /** Its own file, where several were opened together. */
  name?: string;
}

interface Collection {
  id: string;
  name: string;
  entries: Entry[];
  notes: string[];
}

interface Kind extends Guide {
  emblem: string;
  /** The figure that stands for each mark, and for each given, in buttons and while a move is on its way. */
  symbols: Record<string, string>;
  givens: Record<string, string>;
}

interface Setup {
  kinds: Record<string, Kind>;
  formats: { name: string; description: string; kinds: string[] }[];
  limits: { side: number; bytes: number; pixels: number; working_pixels: number };
}

/** One way to read a cell of a picture, or a number beside the board. "_" is nothing. */
type ReadingOption = [given: string, mark: string];

/** A board that was read from a picture. Each cell's options come with the likeliest first. */
interface Reading {
  board: Position;
  options: [row: number, column: number, options: ReadingOption[]][];
  doubtful: [row: number, column: number][];
  warning: string;
  /** The straightened picture, with three bytes to a pixel in base 64, and `cell` pixels to a cell. */
  picture: { width: number; height: number; pixels: string; cell: number };
}

/** `frame` is the drawing's left, top, width and height, and `numbers` the x and y of its numbers, all in cells. */
interface DrawnReading {
  svg: string;
  frame: number[];
  numbers: [number, number];
  fault: string;
}

/** A point on the board, in cells: the centre of a cell is at x = its column and y = its row. */
interface Point {
  x: number;
  y: number;
  place: Place;
  onHint: boolean;
}

/** What a pointer does between going down and coming up. Without `enter`, dragging pans the board. */
interface Gesture {
  tap(): void;
  enter?(from: Place, to: Place): void;
}

interface Press {
  point: Point;
  secondary: boolean;
  touch: boolean;
}

/** What differs between two positions: for each key, a stretch of its JSON text before and after. */
type Patch = [key: string, start: number, before: string, after: string][];

/** Something the player did, which waits for the server. Those of one `stroke` are undone together. */
interface Action {
  moves?: Move[];
  clues?: Move[];
  width?: number;
  height?: number;
  board?: Position;
  /** How many positions to go forwards or, if negative, back. */
  travel?: number;
  stroke?: number | string;
  /** Whether it takes the place of what its stroke has done so far. */
  instead?: boolean;
}

/** All that is kept of one game or draft. `from` is the draft that a game came from. */
interface Saved {
  id: string;
  title: string;
  board: Position;
  past: Patch[];
  future: Patch[];
  queue: Action[];
  used: number;
  seconds: number;
  hints: number;
  solved: boolean;
  tier?: string;
  from?: string;
  /** What the reader said of the text that it came from. */
  notes?: string[];
  place?: { file: string; puzzle: string };
  /** The stroke that made the latest entry of `past`. */
  stroke?: Action["stroke"];
  /** What it took when it was last solved. */
  result?: { seconds: number; hints: number };
  /** Where the walkthrough was left, and the marks that it began from. */
  walkthrough?: { marks: string; step: string };
}

interface BestTime {
  kind: string;
  width: number;
  height: number;
  tier: string;
  seconds: number;
}

/** A position, and the moves that are on their way to it. */
interface Sheet {
  board: Position;
  moves: Move[];
}

/** What pointers and keys mean in one kind of puzzle. None of it knows whether a move is right. */
interface Controls {
  /** The two things to mark with. The second is also the right mouse button. */
  tools: [Tool, Tool];
  /** The cell, or with a half in it the side, that a tap at a point means. */
  target(point: Point): Place;
  tap(sheet: Sheet, target: Place, secondary: boolean, cycles: boolean): Move[];
  /** Gives the moves for each step of one drag. */
  drag(sheet: () => Sheet, secondary: boolean): (from: Place, to: Place) => Move[];
  /** The moves for an arrow key held with Shift, or if `secondary` with Ctrl or Alt. */
  arrow(sheet: Sheet, from: Place, to: Place, secondary: boolean): Move[];
  clear(sheet: Sheet, place: Place): Move[];
  /** Rules out the unmarked cells of a finished hint or number. */
  closeOff(sheet: Sheet, place: Place): Move[];
  /** The symbol to sketch for a move, until the server draws it. */
  sketch(move: Move): string;
  describe(board: Position, place: Place): string;
  instructions: { mouse: string; touch: string; keys: string[][] };
  editing: Editing;
}

interface Tool {
  name: string;
  symbol: string;
}

/** What pointers and keys mean while the clues of one kind of puzzle are edited. */
interface Editing {
  palette: (Tool & { keys: string })[];
  put(symbol: string, place: Place): Move[];
  tap(sheet: Sheet, place: Place, again: boolean): Move[];
  drag(sheet: () => Sheet): (from: Place, to: Place) => Move[];
  /** The clues that keep the walls the same after half a turn. */
  twins?(sheet: Sheet, clues: Move[]): Move[];
  instructions: string;
  answer: string;
}
