export interface ClaudeOptions {
  /** A model's name or alias, for workers whose request names none. By default, Claude Code's own choice. */
  model?: string | undefined;
  /** A path, or a name on PATH. By default `claude` if it is on PATH, else the binary that comes with the SDK. */
  executable?: string | undefined;
  /** Replaces `process.env` as the workers' environment, and as the source of PATH. */
  env?: Record<string, string | undefined> | undefined;
  /**
   * Loads the repository's `.claude` settings and `CLAUDE.md`, runs its hooks, and gives writers the configured MCP
   * servers. These run commands unasked, outside the sandbox. Off by default.
   */
  projectSettings?: boolean | undefined;
  /**
   * Whether writers' commands run in Claude Code's sandbox. By default they do on macOS, and on Linux if bubblewrap and
   * socat work there; elsewhere the user's own settings decide. With `true`, a writer fails rather than run without it.
   */
  sandbox?: boolean | undefined;
  /**
   * The tool that `task-list-changed` gives calls for. By default `TaskCreate`, with `TaskUpdate`. Claude Code offers
   * these only if its `tools` names them, and `TodoWrite` only with `CLAUDE_CODE_ENABLE_TASKS=false` as well.
   */
  taskList?: "TaskCreate" | "TodoWrite" | undefined;
  /**
   * Shows a gate's questions as Claude Code's `AskUserQuestion` tool would: one to four at a time. Return nothing to
   * leave them open.
   */
  onQuestion?:
    | ((
        input: { questions: ClaudeQuestion[] },
        options: { signal: AbortSignal },
      ) => Promise<ClaudeAnswers | undefined> | ClaudeAnswers | undefined)
    | undefined;
}

export interface ClaudeQuestion {
  /** Markdown. Unique among the questions of one call. */
  question: string;
  /** At most 12 characters. */
  header: string;
  /** Two to four. */
  options: { label: string; description: string }[];
  multiSelect: boolean;
}

export interface ClaudeAnswers {
  /** By each question's text: an option's label, or the person's own words. With `multiSelect`, commas join several. */
  answers: Record<string, string | undefined>;
}
