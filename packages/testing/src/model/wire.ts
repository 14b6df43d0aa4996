import type { IncomingHttpHeaders } from "node:http";
import type { FailStep, ModelRequest, ToolStep } from "./script.ts";

/** One model API, and the tools of the host that speaks it. A wire format keeps no state. */
export interface WireFormat {
  /** The path of the URL that the host posts to. */
  path: RegExp;
  /** What points the host at the server and keeps it from every other address. */
  variables(place: { url: string; home: string }): Record<string, string>;
  /** Throws a {@link Rejection} where the real API would refuse. */
  read(body: unknown, headers: IncomingHttpHeaders, path: string): WireRequest;
  /** The calls that carry a step out. The last one's result is the step's. A `reply` with none is sent as text. */
  calls(step: ToolStep, request: WireRequest): Omit<ToolCall, "id">[];
  respond(request: WireRequest, message: ModelMessage): { type: string; body: string };
  error(status: number, message: string): { error: object };
  /** How the API says that a usage limit lifts at a time, in seconds since the epoch, if not by `Retry-After` alone. */
  usageLimit?(resetsAt: number): Pick<FailStep, "headers" | "error">;
}

export interface WireRequest extends Omit<ModelRequest, "body"> {
  /** The worker's brief and each later message, without what the host adds by itself. */
  prompts: string[];
  results: { call: string; text: string; failed: boolean }[];
  stream: boolean;
}

export interface ToolCall {
  id: string;
  name: string;
  input: unknown;
}

export interface ModelMessage {
  text: string;
  calls: ToolCall[];
}

/** An HTTP error for the host. */
export class Rejection extends Error {
  readonly status: number;
  readonly extras: Pick<FailStep, "headers" | "error">;

  constructor(status: number, message: string, extras: Rejection["extras"] = {}) {
    super(message);
    this.status = status;
    this.extras = extras;
  }
}

/** The only key that the server accepts. */
export const apiKey = "scripted-model-key";

/** What every response says that it used. The cached tokens are part of the input. */
export const tokens = { input: 1000, cached: 400, output: 100 };
