/** What Python sends (see scene.py), and what the parts of the explorer hand one another. */

/** What `Kernel.describe()` gives. */
interface KernelData {
  name: string;
  gamma?: number;
  degree?: number;
  coef0?: number;
}

/** The raw value is mean + sd·x. */
type Scale = { mean: number[]; sd: number[] };

interface Points {
  X: number[][];
  /** ±1 */
  y: number[];
  /** The labels of the −1 and the +1 class. */
  classes: string[];
  names: string[] | null;
  /** In the built-in data: the key in `Settings.text` of each class's and feature's name. */
  glossary?: Record<string, string> | null;
  /** Null for the linear kernel. */
  kernel: KernelData | null;
  /** The built-in data set that they began as; null for the caller's own. */
  source?: string | null;
  /** Each point's row in the source, or null if it was placed by hand. Null before any edit. */
  rows?: (number | null)[] | null;
  /** Each point's number on the screen. Null while they count from 1. Read it with `numberOf`. */
  numbers?: number[] | null;
  /** The highest number given so far, so that a new point never takes a deleted one's. */
  lastNumber?: number | null;
  /** `classes` as Python literals. */
  labels?: string[];
  /** Set once standardised. */
  scale?: Scale | null;
}

/** Even stops are stretches, odd stops the knots between them. */
interface PathData {
  /** Each stop's C: the knot, or some value inside the stretch. */
  at: number[];
  /** For each stop, 3·index + role of each point whose role differs from the stop before. */
  changes: number[][];
  /** A letter per stop. "u" and "m" have values, and "-" and "~" none. With "m" and "~", α is not unique. */
  kinds: string;
  /** Base64 of float64s. For each stop with values: w, if linear and not `wide`, then each margin SV's α. */
  values: string;
  /** With more features than points, w would be most of the values, so it is left out of them. */
  wide?: boolean;
  /** w = 0 at every C. */
  flat: boolean;
  /** A single stop, solved for one C only. */
  partial?: boolean;
  /** In exact mode, each knot as a fraction, or "" if that is not short. */
  labels?: string[] | null;
  cMax?: number | null;
  hardFrom?: number | null;
  /** How the α of the last stretch's margin SVs grow with C. */
  slope?: number[];
  /** A few points that already cannot be separated. */
  blame?: number[];
}

/** Each step is [i, j, αᵢ, αⱼ, how far αᵢyᵢ would rise with no box, b, the dual's value, the gap]. */
interface SmoRun {
  C: number;
  steps: number[][];
  /** False if it was cut short. */
  finished: boolean;
}

interface Scene {
  /** In a page that was saved with the SMO panel open. */
  smo?: SmoRun;
  points: Points;
  path: PathData | null;
  error: string | null;
  /** During a drag with the ghost open: the hard margin. */
  hard?: PathData;
  /** During a drag with no hard margin: the points that make it impossible. */
  blame?: number[];
  /** The edit that this answers. */
  request?: string | null;
}

interface Settings {
  show: string[];
  language: string;
  text: Record<string, string>;
  datasets: string[];
  /** In a notebook, where the page may be loaded again after C and the kernel have changed. */
  starts?: Record<string, Start>;
}

/** All the changes of role at one C. */
interface PathEvent {
  C: number;
  stop: number;
  changes: { index: number; before: number; after: number }[];
}

/** A linear classifier with its margins; b may be anywhere from low to high. */
interface Line {
  w: number[];
  b: number;
  low: number;
  high: number;
}

/** As a Line, but w is empty with a curved kernel: u holds the coefficients of K(xᵢ, ·) in f. */
type Classifier = Line & { u: Float64Array; norm: number };

/** In data units: two points on the line, and the distance from it to a margin. */
type Guess = { ends: number[][]; half: number };

/** The solution at one C. */
interface Solution extends Classifier {
  C: number;
  stop: number;
  /** 0 non-SV, 1 margin SV, 2 noise SV */
  roles: Uint8Array;
  alpha: Float64Array;
  unique: boolean;
  /** y·f(x) */
  margins: Float64Array;
  slack: Float64Array;
  totalSlack: number;
  /** C is infinite but no hard margin exists: the values are their limits as C grows. */
  impossible: boolean;
}

/** Where a chart puts things, in pixels. */
interface Frame {
  x: (value: number) => number;
  y: (value: number) => number;
  place: (point: number[]) => number[];
  /** The same arrays each time, for the same X. */
  places: (X: number[][]) => number[][];
  valueX: (pixel: number) => number;
  valueY: (pixel: number) => number;
  left: number;
  right: number;
  top: number;
  bottom: number;
  em: number;
  /** The distance between grid lines along each axis, in data units. */
  steps: number[];
}

/** The slice of anywidget's model that is used. */
interface Model {
  get: (name: string) => unknown;
  set: (name: string, value: unknown) => void;
  /** JupyterLab's, whose types are not installed. */
  // biome-ignore lint/suspicious/noExplicitAny: only the hosts read it
  widget_manager?: any;
  save_changes: () => void;
  send: (message: object, callbacks?: undefined, buffers?: ArrayBuffer[]) => void;
  on: (event: string, callback: (message: Reply) => void) => void;
  off: (event: string, callback: (message: Reply) => void) => void;
}

interface Reply {
  type: "working" | "preview" | "refused" | "smo";
  id?: string;
  path?: PathData;
  hard?: PathData;
  blame?: number[];
  reason?: string;
  run?: SmoRun;
  /** The preview took Python less than a frame. */
  quick?: boolean;
}

/** The view before an edit. model/state.js describes the fields. */
interface Snapshot {
  points: Points;
  raw: number[][];
  fitted: Points;
  wantedC: number;
  selected: number;
  step: number;
  guess: Guess | null;
  revealed: boolean;
  guessOpen: boolean;
}

/** How a data set was first shown. C is as `plainC` writes it, since a notebook saves this. */
type Start = { C: number | string; kernel: KernelData | null; guessOpen: boolean };

/** All that a link holds, and the parts of it that were not understood. */
type Linked = Pick<Facts, "C" | "show" | "selected" | "step" | "guess" | "revealed"> & {
  unread: string[];
};

/** A request about other points. With `load` they are their source as it is. */
interface Edit {
  type: "edit" | "preview";
  points: Points;
  history: Snapshot[];
  load?: boolean;
  id?: string;
}

/** A host's way to Python. */
interface Channel {
  send: (message: object) => void;
  /** Record a choice. Unlike a message, it is saved with a notebook even while Python is gone. */
  keep: (name: "C" | "show" | "starts", value: unknown) => void;
  /** The ms of silence after which Python counts as gone. */
  patience?: number;
}
type Opening = { settings: Settings; scene: Scene; C: number };
type Say = (key: string, values?: Record<string, string | number>) => string;
type Path = import("./model/path.js").Path;

type Facts = ReturnType<typeof import("./model/state.js").firstFacts>;
type State = ReturnType<typeof import("./model/state.js").derive>;
type Store = ReturnType<typeof import("./model/store.js").createStore>;
type Action<A extends unknown[] = []> = (state: State, ...values: A) => Partial<Facts> | null;
type Bound<T> = { [K in keyof T]: T[K] extends Action<infer A> ? (...values: A) => void : never };
type Actions = Bound<typeof import("./model/actions.js") & typeof import("./model/edits.js")>;

/** What a view may ask for: an action, or something that only the page can do. */
type Callbacks = Actions &
  Record<"resize" | "focusPicture" | "copy" | "download" | "fullScreen", () => void> & {
    addFree: (sign: number) => void;
  };
type On<K extends keyof Callbacks> = Pick<Callbacks, K>;
type Part = { el: Element; draw: (state: State) => void };
type View<K extends keyof Callbacks, A extends unknown[] = []> = (
  say: Say,
  on: On<K>,
  ...rest: A
) => Part;
type Pointer = { clientX: number; clientY: number };

interface Picture extends Part {
  el: SVGSVGElement;
  chart: import("./charts/chart.js").Chart;
  marks: import("./charts/marks.js").Marks;
}
