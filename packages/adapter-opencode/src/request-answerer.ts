import { setTimeout as sleep } from "node:timers/promises";
import type { WorkerRequest } from "@plangate/core";
import { messageOf } from "@plangate/core/internal";
import type { OpenCodeEvent } from "./events.ts";
import { ServerRefusal } from "./failures.ts";
import { refusal } from "./permissions.ts";
import { answerToolCall } from "./questions.ts";

/** Answers a session's requests for permission and its questions. OpenCode would wait on each for ever. */
export function requestAnswerer(request: WorkerRequest, post: (path: string, body?: unknown) => Promise<unknown>) {
  /** For each open request, how to turn it down. */
  const open = new Map<string, () => Promise<unknown>>();

  async function answer(event: OpenCodeEvent): Promise<void> {
    if (event.type === "permission.asked") {
      const path = `/permission/${event.id}/reply`;
      open.set(event.id, () => post(path, { reply: "reject" }));
      const message = await refusal(request, event).catch(messageOf);
      // A refusal also turns down the session's other open requests, so those that are granted go first.
      if (message) await sleep(100);
      // Never `always`, which would hold for every session in the directory.
      if (open.delete(event.id))
        await post(path, message ? { reply: "reject", message } : { reply: "once" }).catch(unlessGone);
    } else if (event.type === "question.asked") {
      open.set(event.id, () => post(`/question/${event.id}/reject`));
      const answers = await answerToolCall(request, event.questions);
      if (open.delete(event.id)) await post(`/question/${event.id}/reply`, { answers }).catch(unlessGone);
    }
  }

  /** The server goes on listing the requests of a turn that was aborted. */
  async function withdraw(): Promise<void> {
    const rejections = [...open.values()];
    open.clear();
    await Promise.allSettled(rejections.map((reject) => reject()));
  }

  return { answer, withdraw };
}

/** One refusal settles all of a session's open requests, and so may another client of an attached server. */
function unlessGone(error: unknown): void {
  if (!(error instanceof ServerRefusal && error.status === 404)) throw error;
}
