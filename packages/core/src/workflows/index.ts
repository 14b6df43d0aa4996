import type { Workflow } from "../kernel/workflow.ts";
import type { Operations } from "../ports/effects.ts";
import type { QueueOperations } from "../queue/effects.ts";
import { designWorkflow } from "./design/design-workflow.ts";
import { documentWorkflow } from "./document/document-workflow.ts";
import { importedWorkflow } from "./imported/imported-workflow.ts";
import { milestoneWorkflow } from "./milestones/milestone-workflow.ts";
import { queueWorkflow } from "./queue/queue-workflow.ts";
import { stepWorkflow } from "./steps/step-workflow.ts";
import { taskWorkflow } from "./tasks/task-workflow.ts";

/** What a runner must provide to serve them all. */
export type BuiltInOperations = Operations & QueueOperations;

const builtIn = [
  taskWorkflow,
  stepWorkflow,
  designWorkflow,
  milestoneWorkflow,
  queueWorkflow,
  importedWorkflow,
  documentWorkflow,
];

/** The workflow that a session of this name is resumed with, when its caller passes none. */
export function builtInWorkflow(name: string | undefined): Workflow | undefined {
  return builtIn.map((create) => create()).find((workflow) => workflow.name === name);
}

/** A user's workflow takes the place of a built-in one of its name. */
export function findWorkflow(name: string | undefined, own: readonly Workflow[] = []): Workflow | undefined {
  return own.find((workflow) => workflow.name === name) ?? builtInWorkflow(name);
}
