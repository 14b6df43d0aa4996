import { type Change, PlangateError } from "@plangate/core";
import {
  answerGate,
  builtInWorkflow,
  cancellation,
  hasEnded,
  type Ledger,
  Overlay,
  overrideTask,
  remarking,
  requesting,
  resolveSettings,
  undoing,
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
  z.object({ type: z.literal("told"), by, task: z.string(), text: z.string() }),
  z.object({ type: z.literal("undo-requested"), by, task: z.string(), withDependants: flag }),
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

/** Throws what carrying the command out would, and stores nothing. Gives the records as they would be. */
export function checkCommand({ records, session }: Ledger, command: SessionCommand): Overlay {
  const { error } = CommandSchema.safeParse(command);
  if (error) {
    const code = command?.type === "answered" ? "invalid-answer" : "invalid-usage";
    throw new PlangateError(code, `The request is malformed, and changed nothing.\n${z.prettifyError(error)}`);
  }
  if (command.type === "resumed") resolveSettings([{ source: "options", values: command.choices.given }]);
  const draft = new Overlay(records, Date.now());
  const mayReopen = ["told", "undo-requested", "replan-requested"].includes(command.type);
  if (hasEnded(records) && !mayReopen) throw sessionEnded(session);
  if ("by" in command) changeOf(command)(draft);
  return draft;
}

export function changeOf(command: Extract<SessionCommand, { by: string }>): Change {
  switch (command.type) {
    case "answered":
      return answerGate(command.answer, command.by);
    case "task-set":
      return overrideTask(command.task, command.status, command.by);
    case "replan-requested":
      return requesting({ ...command.request, type: "replan" }, builtInWorkflow);
    case "told":
      return remarking(command.task, command.text, command.by);
    case "undo-requested":
      return undoing(command.task, command.by, command.withDependants);
    case "cancelled":
      return cancellation(command.by);
  }
}
