import { PlangateError } from "../../base/errors.ts";
import { impossibleTasks } from "../../evidence/impossible-tasks.ts";
import { requireLeaves } from "../../execution/override.ts";
import { type Change, need } from "../../kernel/records.ts";
import { type Owner, planTable, type RunSetup, runTable, sessionTable } from "../../kernel/tables.ts";
import type { Workflow } from "../../kernel/workflow.ts";
import type { Rule } from "../../plan/findings.ts";
import { revise } from "../../session/revision.ts";
import { interruptWorker, isOpen, workerTable } from "../../session/worker-record.ts";

export interface Takeover {
  workflow: Workflow;
  setup: RunSetup;
  owner: Owner;
  isAlive(owner: Owner): boolean;
  /** Without any, the plan keeps the findings that it has. */
  rules?: readonly Rule[] | undefined;
}

/** Makes a runner the session's owner. A dead owner is replaced at once, a live one never. */
export function takeOver({ workflow, setup, owner, isAlive, rules }: Takeover, changes: Change[] = []): Change {
  return (draft) => {
    const session = need(draft, sessionTable);
    const last = draft.get(runTable);
    if (last?.owner && isAlive(last.owner)) {
      const runner = last.owner.pid ? ` (process ${last.owner.pid} on ${last.owner.host})` : "";
      const elsewhere = last.owner.host === owner.host ? "" : " If that machine is gone, take it over (--take-over).";
      throw new PlangateError(
        "session-busy",
        `Session ${session.id} is being run already${runner}. Wait for that run, or stop it.${elsewhere}`,
      );
    }
    const { name, version } = session.workflow;
    if (name !== workflow.name || version !== workflow.version) {
      const problem = `Session ${session.id} belongs to workflow "${name}" version ${version}`;
      throw new PlangateError(
        "invalid-workflow",
        `${problem}, not "${workflow.name}" version ${workflow.version}. Resume it with that one.`,
      );
    }

    const options = { ...setup.options, yes: setup.options.yes ?? workflow.isUnattended?.(setup.settings) };
    draft.put(runTable, {
      ...setup,
      options,
      number: (last?.number ?? 0) + 1,
      owner,
      startedAt: draft.now,
      restartable: workflow.restartable === true,
      unclosed: 0,
    });
    // Their processes were stopped with their runner. Each is spawned anew from the start of its step.
    for (const { id } of draft.all(workerTable).filter(isOpen)) interruptWorker(id, {})(draft);
    for (const change of changes) change(draft);
    for (const task of setup.options.only ?? []) requireLeaves(draft, task);
    const plan = draft.get(planTable);
    // A plan that came with the session was checked before there were any settings.
    if (plan && (rules?.length || (!last && impossibleTasks(plan.plan, setup.settings).length > 0)))
      revise({ origin: "file", plan: plan.plan, rules: rules ?? [], findings: plan.read })(draft);
  };
}
