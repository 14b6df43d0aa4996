import { sessionWorkflow } from "./workflow.ts";

export const plangateSession = sessionWorkflow();
