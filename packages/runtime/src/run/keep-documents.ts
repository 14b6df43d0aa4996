import { join } from "node:path";
import { type Change, notify, type Workflow } from "@plangate/core";
import { type Ledger, message, messageOf, viewSession } from "@plangate/core/internal";
import { documentWriter } from "../documents/document-writer.ts";
import type { Project } from "../sessions/project.ts";

export interface Documents {
  /** Writes them within a second. */
  touch(): void;
  /** Writes them now. It never rejects: the state is safe whether or not its documents can be written. */
  flush(): Promise<void>;
}

/** Keeps a workflow's documents in step with the state. `tell` hears what the person should know about them. */
export function keepDocuments(
  { root, stateDirectory }: Project,
  ledger: Ledger,
  { documents }: Workflow,
  tell: (notice: Change) => unknown,
): Documents {
  const writer = documentWriter({ root, memoryFile: join(stateDirectory, "documents", `${ledger.session}.json`) });
  let timer: NodeJS.Timeout | undefined;
  let writing = Promise.resolve();

  async function write(): Promise<void> {
    if (!documents) return;
    const folder = documents.folder(ledger.session);
    try {
      const files = Object.entries(documents.render(viewSession(ledger.records)));
      const { edited } = await writer.write(
        Object.fromEntries(files.map(([path, text]) => [`${folder}/${path}`, text])),
      );
      for (const path of edited) await tell(notify(message("document-edited", { path })));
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
    touch() {
      timer ??= setTimeout(flush, 1000).unref();
    },
  };
}
