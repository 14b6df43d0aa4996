import { z } from "zod";
import { codeBlock, paragraphs, section } from "../../base/markdown.ts";
import { definePhase } from "../../kernel/phase.ts";
import { need } from "../../kernel/records.ts";
import { sessionTable } from "../../kernel/tables.ts";
import type { Workflow } from "../../kernel/workflow.ts";
import { message } from "../../messages/message.ts";
import { applyQueueOperation } from "../../queue/apply-operation.ts";
import { queueEffect } from "../../queue/effects.ts";
import { QueueOperationSchema } from "../../queue/operation.ts";
import { pipelineSettingsFiles } from "../../queue/pipeline/pipeline-settings.ts";
import { appendFeatures, type Queue, QueueSchema, queueRevision } from "../../queue/queue.ts";
import { editEntry } from "../../queue/queue-store.ts";
import { changeRows, queueRows } from "../../queue/render-queue.ts";
import { notify } from "../../session/notice.ts";
import { proposalGate } from "../../session/proposal-gate.ts";
import { requireReply } from "../../workers/ask-worker.ts";

const Reply = z.object({
  operation: QueueOperationSchema.optional(),
  declined: z.string().optional().describe("Only with no operation: why the request is not one operation"),
});

const State = z.object({
  at: z.enum(["read", "interpret", "confirm", "write"]),
  queue: QueueSchema.nullable(),
  operation: QueueOperationSchema.optional(),
  /** What the person said of earlier proposals. */
  feedback: z.array(z.string()),
});
type State = z.infer<typeof State>;

const editQueue = definePhase({
  name: "queue",
  state: State,
  result: z.enum(["completed", "cancelled", "failed"]),
  next(state, { go, done, session }) {
    const { at, operation } = state;
    if (at === "read") {
      const then = operation ? "confirm" : "interpret";
      return queueEffect("readQueue", () => ({})).map((queue) => go({ ...state, at: then, queue }));
    }
    const queue = state.queue ?? appendFeatures(null, session.settings.milestones, []);
    const refuse = (reason = "") => done("failed", notify(message("queue-edit-refused", { reason })));
    if (at === "interpret" || !operation) {
      return requireReply({
        role: "queue",
        brief: () => brief(session.goal, queue, state),
        output: Reply,
        check: (reply) => (reply.operation || reply.declined?.trim() ? [] : ["Give `operation`, or else `declined`."]),
      }).map((reply) =>
        reply.operation ? go({ ...state, at: "read", operation: reply.operation }) : refuse(reply.declined),
      );
    }

    // A blocked operation is not sent back: the worker could only bend the request into another.
    const edit = applyQueueOperation(queue, operation);
    if (edit.status === "blocked") return refuse(edit.reason);
    if (edit.changes.length === 0) return done("completed", notify(message("queue-edit-needless")));

    if (at === "write") {
      const log = editEntry(edit, need(session.records, sessionTable).createdAt);
      return queueEffect("writeQueue", () => ({ queue: edit.queue, revision: queueRevision(state.queue), log })).map(
        (written) =>
          written
            ? done("completed", notify(message("queue-edited", { summary: log.summary })))
            : go({ ...state, at: "read" }, notify(message("queue-edit-stale"))),
      );
    }
    return proposalGate({
      kind: "queue-edit",
      text: message("queue-edit-question"),
      body: () => ({
        ...message("queue-edit-change"),
        more: [
          message("queue-table", { rows: changeRows(edit.changes) }),
          message("queue-edit-result"),
          message("queue-table", { rows: queueRows(edit.queue) }),
        ],
      }),
      subject: [edit.revision, operation],
      options: ["apply", "adjust", "cancel"],
      unattended: false,
    }).map(({ value, text = "" }) => {
      if (value === "cancel") return done("cancelled");
      if (value === "adjust") return go({ ...state, at: "interpret", feedback: [...state.feedback, text] });
      return go({ ...state, at: "write" });
    });
  },
});

/** Makes one change to the feature queue, which the goal asks for in words. Only a person's answer lets it be written. */
export function queueWorkflow(): Workflow {
  return {
    name: "queue",
    version: 1,
    settingsFiles: pipelineSettingsFiles,
    start: () => editQueue({ at: "read", queue: null, feedback: [] }),
  };
}

function brief(request: string, { features }: Queue, { operation, feedback }: State): string {
  const listed = features.map(({ id, title, summary, status, priority, gate, decomposeMode, dependsOn }) =>
    JSON.stringify({ id, title, summary, status, priority, gate, decomposeMode, dependsOn }),
  );
  return paragraphs(
    "Turn a person's request into one operation on their feature queue. Change no file: a program checks the operation, and shows it to them.",
    "Keep to what they asked, and invent no detail. `append` adds a feature at the end, and `insert` beside another. `pause` makes a feature wait for a person before it starts. `requeue` brings a deferred or blocked feature back, and is only for a request that says so. If the request needs several operations, or could mean several features, decline and say why.",
    section("The request", codeBlock(request)),
    section("The queue", listed.length > 0 ? codeBlock(listed.join("\n")) : "It is empty."),
    operation && section("The last proposal, which they did not accept", codeBlock(JSON.stringify(operation), "json")),
    section("What they have said since", feedback.map((text) => codeBlock(text)).join("\n")),
  );
}
