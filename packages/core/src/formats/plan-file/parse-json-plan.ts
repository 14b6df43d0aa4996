import { cleanText } from "../../base/decode-text.ts";
import { parseJson } from "../parse-json.ts";
import type { PlanReading } from "../plan-reading.ts";
import { isTaskMaster } from "../task-master/tags.ts";
import { readPlanFile } from "./read-plan-file.ts";

/** What `parsePlan` gives for a `.json` file in our own format, with no other parser loaded. Undefined for any other. */
export function parseJsonPlan(text: string, file: string): PlanReading | undefined {
  if (!/\.jsonc?$/i.test(file)) return undefined;
  const json = parseJson(cleanText(text), file);
  return isTaskMaster(json.value, file) ? undefined : readPlanFile(json, file);
}
