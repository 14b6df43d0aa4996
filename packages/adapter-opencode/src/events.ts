import { z } from "zod";

// The parts of OpenCode's API that the adapter reads.

export const HostError = z.object({
  name: z.string(),
  data: z
    .object({
      message: z.string().optional(),
      statusCode: z.number().optional(),
      responseHeaders: z.record(z.string(), z.string()).optional(),
      responseBody: z.string().optional(),
    })
    .default({}),
});
export type HostError = z.infer<typeof HostError>;

const MessagePart = z.object({
  id: z.string(),
  type: z.string(),
  text: z.string().default(""),
  time: z.object({ end: z.number().optional() }).optional(),
  tool: z.string().optional(),
  state: z.object({ status: z.string(), input: z.record(z.string(), z.unknown()) }).optional(),
});
export type MessagePart = z.infer<typeof MessagePart>;

const Info = z.object({
  id: z.string(),
  role: z.string(),
  error: HostError.optional(),
  /** The message that it answers. */
  parentID: z.string().optional(),
});

export const OpenCodeMessage = z.object({ info: Info, parts: z.array(MessagePart) });
export type OpenCodeMessage = z.infer<typeof OpenCodeMessage>;

const sessionEvent = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), sessionID: z.string(), ...shape });

const OpenCodeEvent = z.discriminatedUnion("type", [
  z.object({ type: z.literal("server.connected") }),
  z.object({ type: z.literal("server.instance.disposed"), directory: z.string() }),
  sessionEvent("message.updated", { info: Info }),
  sessionEvent("message.part.updated", { part: MessagePart }),
  sessionEvent("message.part.delta", {}),
  sessionEvent("session.error", { error: HostError }),
  sessionEvent("session.status", {
    status: z.object({ type: z.literal("retry"), attempt: z.number(), message: z.string(), next: z.number() }),
  }),
  // A request must be answered whatever it holds, so its content is read later.
  sessionEvent("permission.asked", { id: z.string(), permission: z.string(), metadata: z.unknown().optional() }),
  sessionEvent("question.asked", { id: z.string(), questions: z.unknown().optional() }),
]);
export type OpenCodeEvent = z.infer<typeof OpenCodeEvent>;

/** `undefined` for an event that the adapter has no use for. */
export function readEvent(json: string): OpenCodeEvent | undefined {
  const { type, properties } = Object(JSON.parse(json).payload);
  return OpenCodeEvent.safeParse({ ...properties, type }).data;
}
