/** What tools/website writes into a page, and what the page and its worker tell each other. */

interface EngineFile {
  name: string;
  size: number;
  crc: number;
}

interface SiteConfig {
  language: string;
  text: Record<string, string>;
  /** Those of every explorer, but for `show`. */
  settings: Settings;
  /** `worker` and `folder` are relative to the page. `megabytes` is the size when compressed. */
  engine: {
    version: string;
    worker: string;
    folder: string;
    files: EngineFile[];
    megabytes: number;
  };
}

/** What a page holds of an explorer. C is "inf" for the hard margin. */
interface Mounted {
  scene: Scene;
  show: string[];
  C: number | string;
}

/** A seed and a topic, or the fields of the past paper form. */
type Task = Record<string, string>;

/** An answer of svmlib/view/site/answers.py, or the reason why there is none. */
type Answer<T> = Partial<T> & { error?: string; cancelled?: boolean };

type ToWorker = { folder: string; files: EngineFile[] } | { request: string };
type FromWorker = { fetched?: number; ready?: true; answer?: string; failure?: string };

/** One part of the practice page. */
interface Section {
  el: HTMLElement;
  names: string[];
  /** Open what the address describes, unless there is a message that says why not. */
  follow: (fields: URLSearchParams, message: string) => void;
  /** Bring back what it held before a reload or a change of language. */
  restore: () => void;
}

/** The boxes of such a part. */
interface Boxes {
  /** What they hold, as the fields of a link. */
  read: () => Record<string, string>;
  /** Return a message if the link does not fit them. */
  fill: (fields: URLSearchParams) => string;
  /** Show what they describe. `asked` is false when the reader has only paused in typing. */
  open: (asked: boolean) => void;
}
