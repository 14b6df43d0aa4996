// Text in, data out. Reading and writing the files is up to the caller.
export {
  markProgress,
  markSessionProgress,
  type PlanReading,
  type ProgressEdits,
  parsePlan,
  parseQueue,
  parseSession,
  type ReadOptions,
  type SessionFiles,
  type TaskProgress,
} from "@plangate/core/formats";
