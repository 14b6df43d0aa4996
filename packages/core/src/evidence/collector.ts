import type { TestCase } from "./test-results.ts";

/** How to learn each test's result from an ecosystem's runners, without changing the command that starts them. */
export interface Collector {
  /**
   * Files to write to a temporary folder, by their paths there. They find two more at its top: `additions.json`, with
   * every `Addition`, and `notes.jsonl`, to which they append a `Note` a line. A runner that starts takes all
   * additions out of its environment, so that the runners which its tests start are not heard. An unknown runner
   * does not, so a runner that its tests start is heard as if the command had started it.
   */
  helpers?: Record<string, string>;
  additions?(setting: Setting): Addition[];
  /** Programs to start through a shell script that puts the additions back, as in `NODE_OPTIONS=-r=x jest`. */
  wraps?: string[];
  /**
   * Shell code for that script to run first. It may call `withdraw`, which takes all additions out, and `mark`, which
   * sets `isMarked`, and then `exec "$program_"` with other arguments.
   */
  wrapper?: string;
  /** Its helpers also make runners end that are told to watch, so a command that names a report needs them too. */
  endsWatching?: boolean;
  /** Whether the file at this path is JUnit XML that a runner writes unasked. */
  isReport?(path: string): boolean;
  /** The command runs in `folder`, which is from the project. */
  listen?(project: Sources, run: string, folder: string): Listener | undefined;
}

export interface Setting {
  /** Absolute: where the helpers are. */
  folder: string;
  env: Record<string, string | undefined>;
  /** Between the folders in a variable such as `PATH`. */
  delimiter: string;
  read: Sources["read"];
}

/** An item to put at the start of the list in a variable. */
export interface Addition {
  name: string;
  value: string;
  separator: string;
}

/** The project's files: as they were before the command, and in `Listener.end` as it left them. */
export interface Sources {
  /** Absolute, with forward slashes. */
  root: string;
  /** In order, without installed packages and caches. */
  paths: Set<string>;
  /** The path is absolute, or from the root. Empty if the file cannot be read. */
  read(path: string): string;
}

export interface Listener {
  /** Hears each line of the command's output, without terminal escapes. */
  line(text: string): void;
  /** Nothing if none of its runners started. */
  end(facts: { isMarked: boolean; freshReports: string[]; staleReports: string[] }): Note[];
}

/** A test's `file` may be absolute here. `order` sorts those that share a file and a name. */
export type Note = (TestCase & { order?: string }) | { problem: string } | { started: true };

/** At most 1,000 characters of a message: its start and its end. */
export function shorten(text: string): string {
  return text.length > 1000 ? `${text.slice(0, 600)}…${text.slice(-399)}` : text;
}

/** Adds a line to a message that must not grow with the output. */
export function withLine(text: string, line: string): string {
  return `${text.length > 4000 ? shorten(text) : text}${shorten(line)}\n`;
}

export const mostTests = 500_000;
export const tooManyTests = { problem: "The command reported over 500,000 tests, which is too many to compare." };
