import { join } from "node:path";
import type { ProjectLocation } from "../store/locate-project.ts";
import { type DocumentWriter, documentWriter } from "./document-writer.ts";

export function sessionWriter({ root, stateDirectory }: ProjectLocation, session: string): DocumentWriter {
  return documentWriter({ root, memoryFile: join(stateDirectory, "documents", `${session}.json`) });
}
