export interface CodexOptions {
  /** A model's name, for workers whose request names none. By default, Codex's own choice. */
  model?: string | undefined;
  /** A path, or a name on PATH. By default `codex`. */
  executable?: string | undefined;
  /** Replaces `process.env` as the workers' environment, and as the source of PATH. */
  env?: Record<string, string | undefined> | undefined;
  /**
   * For writers, trusts the repository's `.codex` folder and `AGENTS.md`, and starts the configured MCP servers. These
   * run commands unasked, outside the sandbox. Off by default.
   */
  projectSettings?: boolean | undefined;
  /**
   * `false` runs commands without Codex's sandbox, for a container in which it cannot start. Readers' commands can
   * then write too.
   */
  sandbox?: boolean | undefined;
  /**
   * Shows a gate's questions as Codex's `request_user_input` tool would: one to three at a time. Return nothing to
   * leave them open.
   */
  onQuestion?:
    | ((
        input: { questions: CodexQuestion[] },
        options: { signal: AbortSignal },
      ) => Promise<CodexAnswers | undefined> | CodexAnswers | undefined)
    | undefined;
}

export interface CodexQuestion {
  /** Unique among the questions of one call. */
  id: string;
  /** At most 12 characters. */
  header: string;
  /** Markdown. */
  question: string;
  /** Two or three. */
  options: { label: string; description: string }[];
  /** The person may answer in their own words. */
  isOther: boolean;
  isSecret: boolean;
}

export interface CodexAnswers {
  /** By each question's id: options' labels, or the person's own words. Only the first counts, unless several may apply. */
  answers: Record<string, { answers: string[] } | undefined>;
}
