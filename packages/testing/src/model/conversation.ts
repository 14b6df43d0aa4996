import { randomUUID } from "node:crypto";
import type { FailStep, ModelPrompt, ModelScript, ModelStep, ModelTurn, ToolStep } from "./script.ts";
import { type ModelMessage, Rejection, type WireFormat, type WireRequest } from "./wire.ts";

/**
 * Plays a script to one conversation, adding each new turn to `turns`. The function that it returns answers one
 * request, with `undefined` if the model hangs.
 */
export function startConversation(script: ModelScript, format: WireFormat, turns: ModelTurn[]) {
  const awaited = new Map<string, { step: ToolStep; turn: ModelTurn }>();
  let current: { turn: ModelTurn; steps: Promise<ModelStep[]> } | undefined;

  return async (request: WireRequest): Promise<ModelMessage | undefined> => {
    for (const { call, text, failed } of request.results) {
      const asked = awaited.get(call);
      asked?.turn.results.push({ step: asked.step, text, failed });
      awaited.delete(call);
    }
    if (current?.turn.turn !== request.prompts.length) {
      const prompt = promptOf(request.prompts);
      current = {
        turn: { ...prompt, conversation: request.conversation, results: [] },
        steps: (async () => [...(await script(prompt))])(),
      };
      turns.push(current.turn);
    }
    const { turn } = current;
    const steps = await current.steps;

    // One response holds the text up to the next other step, and that step.
    const index = steps.findIndex((step) => !("say" in step));
    const text = steps
      .slice(0, index < 0 ? undefined : index)
      .flatMap((step) => ("say" in step ? [step.say] : []))
      .join("\n");
    const step = steps[index];
    if (step === undefined || "say" in step) return { text: steps.length > 0 ? text : "Done.", calls: [] };
    if ("hang" in step) return undefined;
    if ("fail" in step) {
      const times = (step.times ?? Number.POSITIVE_INFINITY) - 1;
      steps.splice(index, 1, ...(times > 0 ? [{ ...step, times }] : []));
      throw rejectionOf(step, format);
    }

    const calls = format.calls(step, request).map((call) => ({ ...call, id: `call_${randomUUID()}` }));
    if ("reply" in step && calls.length === 0) return { text: JSON.stringify(step.reply), calls };
    const missing = calls.find(({ name }) => !request.tools.includes(name));
    if (missing) {
      throw new Error(`The script calls ${missing.name}, but the host offered only: ${request.tools.join(", ")}.`);
    }
    if (!("reply" in step && index === steps.length - 1)) steps.splice(0, index + 1);
    for (const { id } of calls.slice(-1)) awaited.set(id, { step, turn });
    return { text, calls };
  };
}

function rejectionOf({ fail, message, headers, error, resetsIn }: FailStep, format: WireFormat): Rejection {
  if (resetsIn === undefined) return new Rejection(fail, message ?? "A scripted failure", { headers, error });
  const limit = format.usageLimit?.(Math.ceil(Date.now() / 1000 + resetsIn));
  return new Rejection(fail, message ?? "The usage limit has been reached", {
    headers: { "retry-after": String(resetsIn), ...limit?.headers, ...headers },
    error: { ...limit?.error, ...error },
  });
}

function promptOf(prompts: string[]): ModelPrompt {
  const brief = prompts[0] ?? "";
  return {
    brief,
    role: /^# Role: (.+)$/m.exec(brief)?.[1],
    task: /^Task: (.+)$/m.exec(brief)?.[1],
    turn: prompts.length,
    message: prompts.at(-1) ?? "",
  };
}
