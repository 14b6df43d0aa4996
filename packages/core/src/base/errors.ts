/** Stable names for what went wrong. Later releases may add codes, and never rename one. */
export type ErrorCode =
  | "invalid-usage"
  | "invalid-plan"
  | "invalid-settings"
  | "invalid-answer"
  | "invalid-workflow"
  | "unreadable-file"
  | "unknown-session"
  | "unknown-question"
  | "unknown-task"
  | "unknown-host"
  | "already-answered"
  | "session-busy"
  | "session-ended"
  | "session-unfinished"
  | "called-by-worker"
  | "cost-unknown"
  | "tokens-unknown"
  | "state-damaged"
  | "state-too-new"
  | "state-unwritable"
  | "temporary-unwritable"
  | "temporary-wiped"
  | "exec-failed"
  | "finish-interrupted"
  | "server-unreachable"
  | "git-failed"
  | "git-tampered"
  | "merge-conflict"
  | "merge-refused"
  | "verify-failed"
  | "push-refused"
  | "pull-request-failed"
  | WorkerErrorCode;

/** The same failure has the same code on every host. */
export type WorkerErrorCode =
  | "not-installed"
  | "not-logged-in"
  | "refused"
  | "rate-limited"
  | "overloaded"
  | "invalid-output"
  | "timed-out"
  | "crashed";

const brand = Symbol.for("plangate.error");

/** The one error class. Its message names the bad value, its place if it has one, and the next step. */
export class PlangateError extends Error {
  override readonly name = "PlangateError";
  readonly code: ErrorCode;
  readonly file: string | undefined;
  /** Counted from 1. */
  readonly line: number | undefined;

  constructor(
    code: ErrorCode,
    message: string,
    details: { file?: string | undefined; line?: number | undefined; cause?: unknown } = {},
  ) {
    const { file, line, cause } = details;
    const place = file === undefined ? "" : `${file}${line === undefined ? "" : `:${line}`}: `;
    super(place + message, cause === undefined ? undefined : { cause });
    this.code = code;
    this.file = file;
    this.line = line;
    Object.defineProperty(this, brand, { value: true });
  }
}

/** Use this rather than `instanceof`, which fails when two copies of the package are installed. */
export function isPlangateError(error: unknown): error is PlangateError {
  return error instanceof Error && brand in error;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
