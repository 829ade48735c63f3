/** What svmlib/view/forms sends, and what a host gives the forms. */

/** Fill an empty element from Markdown that has TeX between dollar signs. */
type Typeset = (markdown: string, el: HTMLElement) => void | Promise<void>;

interface Wording {
  language: string;
  words: Record<string, string>;
}

interface Sketch {
  X: number[][];
  y: number[];
  roles: number[] | null;
  line: { w: number[]; b: number } | null;
  marked: number[];
}

interface WorkedStep {
  title: string;
  body: string;
  picture: Sketch | null;
}

interface WorkedSolution extends Wording {
  current: string;
  methods: { name: string; label: string; steps: WorkedStep[]; brief?: WorkedStep[] | null }[];
}

interface Sheet extends Wording {
  seed: string | null;
  topic: string;
  title: string;
  paragraphs: string[];
  sketch: Sketch | null;
  boxes: { name: string; label: string; placeholder: string }[];
  /** The points whose roles are asked for. */
  pickers: string[];
  hints: string[];
  hasNext: boolean;
}

interface ExerciseState {
  sheet: Sheet;
  solution: WorkedSolution | null;
}

type Answers = Record<string, string | string[]>;

/** What the student has done on the sheet with this title. */
interface Work {
  title: string;
  answers: Answers;
  hints: number;
  solutionOpen: boolean;
}

type Attempt = { sheet: Sheet; work: Work };

interface Mark {
  /** Null where nothing that could be read is wrong, but not all is right. */
  right?: boolean | null;
  text?: string;
}

interface ExerciseReply extends Mark {
  type: string;
  id?: string;
  /** By the name of the box. */
  marks?: Record<string, Mark>;
}

interface ExerciseHost {
  send: (message: object) => void;
  keep: (work: Work) => void;
  typeset: Typeset;
  /** The ms of silence after which the form says that Python is late. */
  patience?: number;
}
