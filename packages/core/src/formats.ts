// What the sibling packages need of the file formats. Users get the part that `plangate/formats` names.
export { decodeText, editBytes } from "./base/decode-text.ts";
export type { ParsedFile } from "./base/parsed-file.ts";
export { splitDocument } from "./formats/document/split-document.ts";
export { parseJson } from "./formats/parse-json.ts";
export { parsePlan } from "./formats/parse-plan.ts";
export { parseYaml } from "./formats/parse-yaml.ts";
export type { PlanReading, ReadOptions } from "./formats/plan-reading.ts";
export { markProgress, type ProgressEdits, type TaskProgress } from "./formats/progress.ts";
export { markSessionProgress } from "./formats/workflow-session/mark-progress.ts";
export { isSessionFile, parseSession, type SessionFiles } from "./formats/workflow-session/parse-session.ts";
export { renderSession } from "./formats/workflow-session/render-session.ts";
export { changedData } from "./queue/pipeline/merge-data.ts";
export { mergeYaml } from "./queue/pipeline/merge-yaml.ts";
export { parseQueue } from "./queue/pipeline/parse-queue.ts";
export { memoryFiles, type ProjectFiles, updateYaml } from "./queue/pipeline/project-files.ts";
export { queueStore } from "./queue/pipeline/queue-file.ts";
export { readPipeline } from "./queue/pipeline/read-pipeline.ts";
