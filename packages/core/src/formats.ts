// Text in, data out. Reading and writing the files is up to the caller.
export { decodeText } from "./formats/decode-text.ts";
export { parseJson } from "./formats/parse-json.ts";
export { parsePlan } from "./formats/parse-plan.ts";
export { parseYaml } from "./formats/parse-yaml.ts";
export type { ParsedFile } from "./formats/parsed-file.ts";
export { parsePlanFile } from "./formats/plan-file/parse-plan-file.ts";
export type { PlanReading } from "./formats/plan-reading.ts";
export { markProgress, type ProgressEdits, type TaskProgress } from "./formats/progress.ts";
export { markSessionProgress } from "./formats/workflow-session/mark-progress.ts";
export { isSessionFile, parseSession, type SessionFiles } from "./formats/workflow-session/parse-session.ts";
export { renderSession, type SessionView } from "./formats/workflow-session/render-session.ts";
