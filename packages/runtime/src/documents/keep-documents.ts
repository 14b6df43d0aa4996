import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Change, notify, type Workflow } from "@plangate/core";
import {
  hasEnded,
  isTaskFile,
  type Ledger,
  message,
  messageOf,
  planTable,
  sessionTable,
  viewSession,
} from "@plangate/core/internal";
import { documentHider } from "../git/hide-documents.ts";
import type { ProjectLocation } from "../store/locate-project.ts";
import { sessionWriter } from "./document-writer.ts";
import { writeSharedData } from "./shared-data.ts";

interface Documents {
  /** Writes them within a second. */
  touch(): void;
  /** Writes them now. It never rejects: the state is safe whether or not its documents can be written. */
  flush(): Promise<void>;
  /** Lets the next write replace these files of the session's folder, or remove those that are no document of ours. */
  adopt(paths: string[]): Promise<void>;
}

/** Keeps a workflow's documents in step with the state. `tell` hears what the person should know about them. */
export function keepDocuments(
  project: ProjectLocation,
  ledger: Ledger,
  { documents }: Workflow,
  tell: (notice: Change) => unknown,
): Documents {
  const writer = sessionWriter(project, ledger.session);
  const hide = documentHider(project);
  let timer: NodeJS.Timeout | undefined;
  let writing = Promise.resolve();

  async function write(): Promise<void> {
    if (!documents) return;
    const folder = documents.folder(ledger.session);
    try {
      const session = viewSession(ledger.records);
      const data = documents.renderData?.(session) ?? {};
      const newData = Object.keys(data).filter((path) => !existsSync(join(project.root, path)));
      const failures = await writeSharedData(project, ledger.session, data);
      for (const { path, error } of failures) {
        await tell(notify(message("documents-failed", { folder: path, error: messageOf(error) })));
      }
      const inside = Object.entries(documents.render(session)).map(([path, text]) => [`${folder}/${path}`, text]);
      const files = { ...Object.fromEntries(inside), ...documents.renderOutside?.(session) };
      const { edited } = await writer.write(files, documents.continues?.(session));
      // The folder of a plan that the user brought is theirs, but for what we write in it.
      const isOurs = !ledger.records.get(sessionTable)?.source?.path.startsWith(folder);
      const written = Object.keys(files).filter((path) => !edited.includes(path));
      await hide([...newData, ...written.map((path) => (isOurs && path.startsWith(`${folder}/`) ? folder : path))]);
      const takesEdits = ledger.records.get(planTable) && !hasEnded(ledger.records);
      for (const path of edited) {
        const willBeTaken = takesEdits && isTaskFile(path.slice(folder.length + 1));
        await tell(notify(message(willBeTaken ? "task-file-edited" : "document-edited", { path })));
      }
    } catch (error) {
      await tell(notify(message("documents-failed", { folder, error: messageOf(error) })));
    }
  }

  function flush(): Promise<void> {
    clearTimeout(timer);
    timer = undefined;
    writing = writing.then(write).catch(() => {});
    return writing;
  }

  return {
    flush,
    async adopt(paths) {
      if (documents) await writer.adopt(paths.map((path) => `${documents.folder(ledger.session)}/${path}`));
    },
    touch() {
      timer ??= setTimeout(flush, 1000).unref();
    },
  };
}
