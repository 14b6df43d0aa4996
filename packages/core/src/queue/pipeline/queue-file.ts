import { PlangateError } from "../../base/errors.ts";
import { parseYaml } from "../../formats/parse-yaml.ts";
import { checkQueue } from "../check-queue.ts";
import { queueRevision } from "../queue.ts";
import { logEntry, logPath, type QueueStore, queuePath } from "../queue-store.ts";
import { idOf } from "./merge-data.ts";
import { topLevel } from "./merge-yaml.ts";
import { parseQueue } from "./parse-queue.ts";
import { type ProjectFiles, updateYaml } from "./project-files.ts";
import { rewriteQueue } from "./rewrite-queue.ts";

/** The queue and its log, in a project's `.pipeline/`. */
export function queueStore(files: ProjectFiles, now: () => number): QueueStore {
  return {
    readQueue: async () => parseQueue((await files.read(queuePath)) ?? "", queuePath),

    async writeQueue({ queue, revision, log }) {
      const [finding] = checkQueue(queue);
      if (finding) throw new PlangateError("invalid-plan", finding.message);
      const timestamp = new Date(now()).toISOString();
      // A log that cannot be read must stop the change before it is made.
      if (log) entriesOf(await files.read(logPath));

      const text = await files.read(queuePath);
      const held = queueRevision(parseQueue(text ?? "", queuePath));
      if (held !== queueRevision(queue)) {
        if (held !== revision) return false;
        if (!(await files.replace(queuePath, rewriteQueue(text, queue, queuePath, timestamp), text))) return false;
      }
      if (!log) return true;
      await updateYaml(files, logPath, (logged) => {
        const entries = entriesOf(logged);
        const ids = entries.flatMap((entry) => idOf(entry) ?? []);
        // A list in which nothing has an id is replaced, not merged.
        return ids.includes(log.id) ? {} : { entries: [...(ids.length > 0 ? [] : entries), logEntry(log, timestamp)] };
      });
      return true;
    },
  };
}

function entriesOf(text = ""): unknown[] {
  const { value, lineOf } = parseYaml(text, logPath);
  const entries = topLevel(value, logPath).entries ?? [];
  if (Array.isArray(entries)) return entries;
  const place = { file: logPath, line: lineOf(["entries"]) };
  throw new PlangateError("unreadable-file", '"entries" must be a list. Start each entry with "- ".', place);
}
