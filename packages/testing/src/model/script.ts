/**
 * What the model does in one turn of one worker's conversation. It is called once for each turn, and a message that
 * steers a turn starts a new one. On OpenCode, the model `scripted/thinking` refuses a forced tool choice.
 */
export type ModelScript = (turn: ModelPrompt) => ModelStep[] | Promise<ModelStep[]>;

export interface ModelPrompt {
  /** The conversation's first message. */
  brief: string;
  /** From the brief's line `# Role: <role>`. */
  role: string | undefined;
  /** From the brief's line `Task: <id>`. */
  task: string | undefined;
  /** Counted from 1. */
  turn: number;
  /** The message that started this turn: on the first, the brief. */
  message: string;
}

/**
 * One thing that the model does, on any host. If the host asks for more than the script holds, as it does after a
 * reply that misses its schema, a last `say` or `reply` is repeated; after any other step the model says "Done."
 */
export type ModelStep =
  | ToolStep
  /** Writes text. As the last step, this is the reply. */
  | { say: string }
  | FailStep
  /** Never answers. */
  | { hang: true };

/** Answers with an HTTP status, in the shape of the host's API. */
export interface FailStep {
  fail: number;
  /** How often, before the next step. By default for ever. */
  times?: number;
  message?: string;
  headers?: Record<string, string>;
  /** Further fields of the body's `error`, such as its `type` or `code`. */
  error?: Record<string, unknown>;
  /**
   * Makes this a subscription's usage limit, with the headers and fields in which the API says that it lifts in so many
   * seconds.
   */
  resetsIn?: number;
}

/** A step that the host carries out. Paths are relative to the worker's folder. */
export type ToolStep =
  | { read: string }
  | { write: string; content: string }
  | { run: string }
  | { ask: string; options: string[] }
  /** Replies with structured output. */
  | { reply: unknown }
  /** Calls one host's tool by its own name. */
  | { tool: string; input: Record<string, unknown> };

/** One turn as the model saw it. */
export interface ModelTurn extends ModelPrompt {
  /** The host's id for the conversation. */
  conversation: string;
  /** What the host answered to each step that it has reported on. A `reply` that it accepts ends the turn unreported. */
  results: { step: ToolStep; text: string; failed: boolean }[];
}

export interface ModelRequest {
  conversation: string;
  model: string;
  /** The names of the tools that the host offered. */
  tools: string[];
  /** The request's JSON, in the host's wire format. */
  body: unknown;
}
