import { type Change, PlangateError } from "@plangate/core";
import {
  answerGate,
  builtInWorkflow,
  cancellation,
  hasEnded,
  type Ledger,
  Overlay,
  overrideTask,
  requesting,
  resolveSettings,
} from "@plangate/core/internal";
import { z } from "zod";
import { type SessionCommand, sessionEnded } from "../protocol.ts";

const by = z.string().trim().min(1);
const text = z.string().optional();
const answer = z.object({ question: z.string(), value: z.string(), text });
const flag = z.boolean().optional();

/** Only the shape. What the values mean is for core to judge. */
const CommandSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("answered"), by, answer }),
  z.object({ type: z.literal("task-set"), by, task: z.string(), status: z.string() }),
  z.object({
    type: z.literal("replan-requested"),
    by,
    request: z.object({ text: z.string(), task: text, scope: text }),
  }),
  z.object({ type: z.literal("cancelled"), by }),
  z.object({
    type: z.literal("resumed"),
    choices: z.object({
      options: z.object({ yes: flag, planOnly: flag, requireVerified: flag, only: z.array(z.string()).optional() }),
      given: z.looseObject({}),
    }),
  }),
  z.object({ type: z.literal("stopped") }),
  z.object({
    type: z.literal("worker-answered"),
    reply: z.object({ client: z.string(), worker: z.string(), call: z.string(), answers: z.array(answer).optional() }),
  }),
]);

/** Throws what carrying the command out would, and changes nothing. */
export function checkCommand({ records, session }: Ledger, command: SessionCommand): void {
  const { error } = CommandSchema.safeParse(command);
  if (error) {
    const code = command?.type === "answered" ? "invalid-answer" : "invalid-usage";
    throw new PlangateError(code, `The request is malformed, and changed nothing.\n${z.prettifyError(error)}`);
  }
  if (hasEnded(records)) throw sessionEnded(session);
  if (command.type === "resumed") resolveSettings([{ source: "options", values: command.choices.given }]);
  if ("by" in command) changeOf(command)(new Overlay(records, Date.now()));
}

export function changeOf(command: Extract<SessionCommand, { by: string }>): Change {
  switch (command.type) {
    case "answered":
      return answerGate(command.answer, command.by);
    case "task-set":
      return overrideTask(command.task, command.status, command.by);
    case "replan-requested":
      return requesting({ ...command.request, type: "replan" }, builtInWorkflow);
    case "cancelled":
      return cancellation(command.by);
  }
}
