import { parseJson } from "../parse-json.ts";
import { parseYaml } from "../parse-yaml.ts";
import type { PlanReading } from "../plan-reading.ts";
import { readPlanFile } from "./read-plan-file.ts";

/**
 * Reads a plan in plangate's own format: JSON if `file` ends in `.json` or `.jsonc`, else YAML. Throws
 * `unreadable-file` for bad syntax and `invalid-plan` for a bad field, each with its line.
 */
export function parsePlanFile(text: string, file: string): PlanReading {
  return readPlanFile(/\.jsonc?$/i.test(file) ? parseJson(text, file) : parseYaml(text, file), file);
}
