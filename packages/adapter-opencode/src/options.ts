export interface OpenCodeOptions {
  /** `provider/model`, for workers whose request names none. By default, OpenCode's own choice. */
  model?: string | undefined;
  /** A path, or a name on PATH. By default `opencode`. */
  executable?: string | undefined;
  /** Replaces `process.env` as the server's environment, and as the source of PATH. */
  env?: Record<string, string | undefined> | undefined;
  /**
   * Uses a running `opencode serve` on this machine rather than start one. It is never stopped, and workers' commands
   * get its environment, not their own. What they leave in the background keeps running.
   */
  server?: { url: string; password?: string } | undefined;
  /**
   * Loads the repository's `opencode.json` and `.opencode`, runs its plugins and formatters, and gives writers the
   * configured MCP servers. These run commands unasked. Off by default.
   */
  projectSettings?: boolean | undefined;
  /** Shows a gate's questions as OpenCode's `question` tool would. Return nothing to leave them open. */
  onQuestion?:
    | ((
        input: { questions: OpenCodeQuestion[] },
        options: { signal: AbortSignal },
      ) => Promise<OpenCodeAnswers | undefined> | OpenCodeAnswers | undefined)
    | undefined;
}

export interface OpenCodeQuestion {
  /** Markdown. */
  question: string;
  /** At most 30 characters. */
  header: string;
  options: { label: string; description: string }[];
  multiple: boolean;
}

export interface OpenCodeAnswers {
  /** For each question in order, a list that holds an option's label or the person's own words, several with `multiple`, or none. */
  answers: string[][];
}
