import { z } from "zod";
import { bullets, markdownText } from "../../base/markdown.ts";
import { definePhase } from "../../kernel/phase.ts";
import { need, type Reader } from "../../kernel/records.ts";
import { planTable } from "../../kernel/tables.ts";
import { message } from "../../messages/message.ts";
import type { Finding } from "../../plan/findings.ts";
import { gate } from "../../session/gate.ts";
import { option } from "../../session/option.ts";
import { addEvidence, taskTable } from "../../session/task-record.ts";

/** Asks once whether the tasks on which a plan's files disagree are done, so that finished work is not done again. */
export const settleStatuses = definePhase({
  name: "statuses",
  state: z.null(),
  result: z.null(),
  next(_state, { done, session: { records } }) {
    const disputes = disputedStatuses(records);
    const tasks = disputes.flatMap((finding) => finding.tasks);
    if (tasks.length === 0) return done(null);
    return gate({
      kind: "status",
      text: message("status-question", { tasks }),
      body: bullets(disputes.map((finding) => markdownText(finding.message))),
      options: [option("status", "keep", "go"), option("status", "redo", "change")],
      yes: "keep",
    }).map(({ value, by }) =>
      done(null, (draft) => {
        // A task's record outranks its file, so the answer stands for good.
        const status = value === "keep" ? "completed" : "pending";
        for (const id of tasks) {
          draft.put(taskTable, { id, status, attempts: 0, flags: [] }, id);
          if ("person" in by) addEvidence(id, { kind: "override", by: by.person, status })(draft);
        }
      }),
    );
  },
});

export function disputedStatuses(records: Reader): Finding[] {
  const { read, plan, verdict } = need(records, planTable);
  if (verdict === "BLOCK_EXECUTION") return [];
  const isOpen = (id: string) =>
    !records.get(taskTable, id) && plan.tasks.some((task) => task.id === id && task.status === "completed");
  return read.filter(({ code, tasks }) => code === "status-mismatch" && tasks.every(isOpen));
}
