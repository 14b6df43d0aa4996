// Everything below this entry runs in Temporal's sandbox.
export { type Definitions, sessionWorkflow } from "./session/session-workflow.ts";
