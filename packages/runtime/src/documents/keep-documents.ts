import { type Change, notify, type Workflow } from "@plangate/core";
import { hasEnded, isTaskFile, type Ledger, message, messageOf, planTable, viewSession } from "@plangate/core/internal";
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
  let timer: NodeJS.Timeout | undefined;
  let writing = Promise.resolve();

  async function write(): Promise<void> {
    if (!documents) return;
    const folder = documents.folder(ledger.session);
    try {
      const session = viewSession(ledger.records);
      const failures = await writeSharedData(project, ledger.session, documents.renderData?.(session) ?? {});
      for (const { path, error } of failures) {
        await tell(notify(message("documents-failed", { folder: path, error: messageOf(error) })));
      }
      const inside = Object.entries(documents.render(session)).map(([path, text]) => [`${folder}/${path}`, text]);
      const files = { ...Object.fromEntries(inside), ...documents.renderOutside?.(session) };
      const { edited } = await writer.write(files, documents.continues?.(session));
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
