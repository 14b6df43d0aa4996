import { sessionWorkflow } from "@plangate/temporal/workflow";
import { workflow } from "./tidy.ts";

export const plangateSession = sessionWorkflow({ workflows: [workflow], rules: [] });
