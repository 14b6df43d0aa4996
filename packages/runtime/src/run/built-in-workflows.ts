import {
  designWorkflow,
  milestoneWorkflow,
  queueWorkflow,
  stepWorkflow,
  taskWorkflow,
  type Workflow,
} from "@plangate/core";
import { importedWorkflow } from "@plangate/core/internal";

/** The workflow that a session of this name is resumed with, when its caller passes none. */
export function builtInWorkflow(name: string | undefined): Workflow | undefined {
  return [
    taskWorkflow(),
    stepWorkflow(),
    designWorkflow(),
    milestoneWorkflow(),
    queueWorkflow(),
    importedWorkflow(),
  ].find((known) => known.name === name);
}
