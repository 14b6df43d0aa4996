import type { Server } from "@modelcontextprotocol/sdk/server/index.js";
import type { ElicitRequestFormParams, ElicitResult } from "@modelcontextprotocol/sdk/types.js";
import type { Answer, Ask, Question } from "@plangate/core";
import { plainText } from "@plangate/core/checking";
import { message, render } from "@plangate/core/internal";

const longestTimerMs = 2 ** 31 - 1;

export interface Forms {
  /** Puts questions to the person in their client's own form. Whatever is not a filled-in form leaves one open. */
  ask: Ask;
  /** Claude Code takes a form down when the call during which it appeared returns, so its calls outlast theirs. */
  outlast<Result>(call: Promise<Result>): Promise<Result>;
}

export function createForms(server: Server, timeoutSeconds: number): Forms {
  const timeout = Math.min(timeoutSeconds * 1000, longestTimerMs);
  let pinging: Promise<unknown> | undefined;
  let form: Promise<unknown> | undefined;

  async function show(question: Question, signal: AbortSignal) {
    // Once the client answers this, it has seen every earlier call end. The SDK's clients also ignore the withdrawal of
    // request 0, so a form must not be the first request.
    const ping = server.ping().catch(() => {});
    // A form that times out or fails must not take the earlier answers with it.
    const send = () =>
      server.elicitInput(formOf(question), { signal, timeout }).catch((error) => {
        if (!signal.aborted) server.onerror?.(error);
      });
    let sent: ReturnType<typeof send> | undefined;
    pinging = ping.then(() => {
      sent = send();
      form = sent;
    });
    await pinging;
    return sent;
  }

  return {
    async ask(questions, { signal }) {
      if (!server.getClientCapabilities()?.elicitation?.form) return undefined;
      const answers: Answer[] = [];
      for (const question of questions) {
        const result = await show(question, signal);
        const answer = result?.action === "accept" && answerOf(question, result.content);
        if (!answer) break;
        answers.push(answer);
      }
      return answers;
    },
    outlast(call) {
      if (!/claude/i.test(server.getClientVersion()?.name ?? "")) return call;
      let seen = form;
      return call.finally(async () => {
        for (await pinging; seen !== form; await pinging) {
          seen = form;
          await form;
        }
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
