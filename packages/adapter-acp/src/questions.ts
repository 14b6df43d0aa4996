import type { CreateElicitationResponse } from "@agentclientprotocol/sdk";
import type { WorkerRequest } from "@plangate/core";
import { answerWorkerQuestions } from "@plangate/runtime/hosts";
import { z } from "zod";

const Field = z.object({
  type: z.string(),
  title: z.string().nullish(),
  description: z.string().nullish(),
  enum: z.array(z.string()).nullish(),
  oneOf: z.array(z.object({ const: z.string(), title: z.string() })).nullish(),
});
type Field = z.infer<typeof Field>;

const Form = z.object({
  message: z.string(),
  requestedSchema: z.object({
    properties: z.record(z.string(), Field).default({}),
    required: z.array(z.string()).nullish(),
  }),
});

/** Asks the person for each text, choice and yes or no of a form. Declines it unless the required fields are answered. */
export async function answerForm(request: WorkerRequest, params: unknown): Promise<CreateElicitationResponse> {
  const form = Form.safeParse(params).data;
  const { properties = {}, required } = form?.requestedSchema ?? {};
  const fields = Object.entries(properties).filter(([, { type }]) => type === "string" || type === "boolean");
  if (!form || fields.length === 0) return { action: "decline" };

  const answers = await answerWorkerQuestions(
    request,
    fields.map(([name, field]) => ({
      question: `${form.message} ${field.description ?? field.title ?? (fields.length > 1 ? name : "")}`.trim(),
      options: [...choicesOf(field).keys()].map((label) => ({ label })),
    })),
  );
  const given = fields.flatMap(([name, field], index) => {
    const [choices, answer = ""] = [choicesOf(field), answers[index]];
    const value = choices.size > 0 ? choices.get(answer) : answer || undefined;
    return value === undefined ? [] : [[name, value] as const];
  });
  const content = Object.fromEntries(given);
  const isWhole = given.length > 0 && (required ?? []).every((name) => Object.hasOwn(content, name));
  return isWhole ? { action: "accept", content } : { action: "decline" };
}

/** Values by their labels. */
function choicesOf(field: Field): Map<string, string | boolean> {
  if (field.type === "boolean") return new Map(Object.entries({ Yes: true, No: false }));
  return new Map(field.oneOf?.map((each) => [each.title, each.const]) ?? field.enum?.map((each) => [each, each]));
}
