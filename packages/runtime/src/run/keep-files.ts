import { type Change, notify, type Rule, type RunEvent } from "@plangate/core";
import { headTable, type Ledger, messageOf } from "@plangate/core/internal";
import { keepDocuments } from "../documents/keep-documents.ts";
import { takeEdits } from "../documents/take-edits.ts";
import { archiveFolder } from "../project/archive.ts";
import { writeBackProgress } from "../project/keep-progress.ts";
import type { LocalProject } from "../project/project.ts";
import type { RunTarget } from "./target.ts";

/** A run's dealings with the files that people read and edit: its documents, and the plan that the user brought. */
interface Files {
  /** A person's edits, to be stored with the takeover. */
  changes: Change[];
  begin(): Promise<void>;
  hear(events: RunEvent[]): void;
  flush(): Promise<void>;
  /** With `archive`, a session that has completed and has documents of its own is put away. */
  end(options: { archive: boolean }): Promise<void>;
}

export async function keepFiles(
  project: LocalProject,
  ledger: Ledger,
  { workflow, source, inheritance }: RunTarget,
  { rules, tell }: { rules: readonly Rule[] | undefined; tell(notice: Change): unknown },
): Promise<Files> {
  const edits = source ? undefined : await takeEdits(project, ledger, workflow, rules);
  const documents = keepDocuments(project, ledger, workflow, tell);
  let marking = Promise.resolve();

  function markProgress(): Promise<void> {
    marking = marking.then(async () => {
      const notice = await writeBackProgress(project, ledger.records);
      if (notice) await tell(notice);
    });
    return marking;
  }

  return {
    changes: edits?.changes ?? [],
    flush: documents.flush,
    async begin() {
      await edits?.taken();
      if (inheritance) await documents.adopt(inheritance.files);
    },
    hear(events) {
      documents.touch();
      if (events.some(({ type }) => type === "task-completed")) void markProgress();
    },
    async end({ archive }) {
      await markProgress();
      await documents.flush();
      if (!archive || !workflow.documents?.isSessionFolder || ledger.records.get(headTable)?.ending !== "completed")
        return;
      await archiveFolder(project, ledger).catch((error) => tell(notify(messageOf(error))));
    },
  };
}
