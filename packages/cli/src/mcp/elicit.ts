import { EventEmitter, once } from "node:events";
import type { Server } from "@modelcontextprotocol/sdk/server/index.js";
import type { ElicitRequestFormParams, ElicitResult } from "@modelcontextprotocol/sdk/types.js";
import type { Answer, Ask, Question } from "@plangate/core";
import { plainText } from "@plangate/core/checking";
import { message, render } from "@plangate/core/internal";

const longestTimerMs = 2 ** 31 - 1;

export interface Forms {
  /** Puts questions to the person in their client's own form. Whatever is not a filled-in form leaves one open. */
  ask: Ask;
  /**
   * Wraps every tool call. Claude Code ties a form to its latest call, and takes it down when that ends. So there a
   * form waits for a call to be under way, and the call then waits for the form.
   */
  around<Result>(call: Promise<Result>): Promise<Result>;
}

export function createForms(server: Server, timeoutSeconds: number): Forms {
  const timeout = Math.min(timeoutSeconds * 1000, longestTimerMs);
  const isTied = () => /claude/i.test(server.getClientVersion()?.name ?? "");
  /** For each call that is under way, the forms that it waits for. */
  const calls = new Set<Promise<unknown>[]>();
  const arrivals = new EventEmitter().setMaxListeners(0);

  async function show(question: Question, signal: AbortSignal) {
    while (isTied() && calls.size === 0 && !signal.aborted) await once(arrivals, "call", { signal }).catch(() => {});
    // A form that times out or fails must not take the earlier answers with it.
    const form = server.elicitInput(formOf(question), { signal, timeout }).catch((error) => {
      if (!signal.aborted) server.onerror?.(error);
    });
    for (const forms of calls) forms.push(form);
    return form;
  }

  return {
    async ask(questions, { signal }) {
      if (!server.getClientCapabilities()?.elicitation?.form) return undefined;
      // The SDK's clients ignore the withdrawal of request 0, so a form must not be the first request.
      server.ping().catch(() => {});
      const answers: Answer[] = [];
      for (const question of questions) {
        const result = await show(question, signal);
        const answer = result?.action === "accept" && answerOf(question, result.content);
        if (!answer) break;
        answers.push(answer);
      }
      return answers;
    },
    around(call) {
      if (!isTied()) return call;
      const forms: Promise<unknown>[] = [];
      calls.add(forms);
      arrivals.emit("call");
      return call.finally(async () => {
        for (const form of forms) await form;
        calls.delete(forms);
      });
    },
  };
}

/** No field has a default, so a client that accepts forms unseen answers nothing. */
function formOf({ kind, text, body, options, multiple, language }: Question): ElicitRequestFormParams {
  const properties: ElicitRequestFormParams["requestedSchema"]["properties"] = {};
  const labels = options.map(({ label }) => plainText(label));
  // Older clients know neither lists of choices nor `oneOf`.
  if (multiple) for (const [index, title] of labels.entries()) properties[boxOf(index)] = { type: "boolean", title };
  else if (options.length > 0)
    properties.choice = {
      type: "string",
      title: plainText(text),
      enum: options.map(({ id }) => id),
      enumNames: labels,
    };

  const takesAnyWords = kind === "worker";
  const label = takesAnyWords ? text : labels.filter((_, index) => options[index]?.needsText).join(" / ");
  if (label)
    properties.text = { type: "string", title: plainText(render(message("dialog-details", { label }), language)) };
  return {
    message: plainText([body, text].filter(Boolean).join("\n\n")),
    requestedSchema: { type: "object", properties, required: properties.choice && !takesAnyWords ? ["choice"] : [] },
  };
}

function answerOf({ id, kind, options, multiple }: Question, content: ElicitResult["content"]): Answer | undefined {
  const chosen = options.filter((option, index) =>
    multiple ? content?.[boxOf(index)] === true : content?.choice === option.id,
  );
  const text = (typeof content?.text === "string" && content.text.trim()) || undefined;
  if (chosen.length > 0) return { question: id, value: chosen.map((option) => option.id).join(), text };
  return kind === "worker" && text ? { question: id, value: text } : undefined;
}

const boxOf = (index: number) => `choice${index + 1}`;
