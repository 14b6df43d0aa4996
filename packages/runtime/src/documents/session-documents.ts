import { join } from "node:path";
import type { ProjectLocation } from "../store/locate-project.ts";
import { type DocumentWriter, documentWriter } from "./document-writer.ts";

export function sessionWriter({ root, stateDirectory }: ProjectLocation, session: string): DocumentWriter {
  return documentWriter({ root, memoryFile: join(stateDirectory, "documents", `${session}.json`) });
}

/** By its path in the session's folder. Editors keep hidden files of their own beside one. */
export function isTaskFile(path: string): boolean {
  return /^\.task\/[^./][^/]*\.json$/i.test(path);
}
