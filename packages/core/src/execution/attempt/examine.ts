import { z } from "zod";
import { Breach, judgeChanges } from "../../evidence/judge-changes.ts";
import { isLockfile, isManifest } from "../../evidence/manifests.ts";
import { isProgramCode, isTestAsset } from "../../evidence/patterns.ts";
import { isLeftover } from "../../evidence/scope.ts";
import type { ExecutionRole } from "../../evidence/separation.ts";
import { all } from "../../kernel/group.ts";
import { effect, type Job } from "../../kernel/job.ts";
import { definePhase } from "../../kernel/phase.ts";
import { need } from "../../kernel/records.ts";
import { runTable } from "../../kernel/tables.ts";
import type { Task } from "../../plan/plan.ts";
import { ChangedFile } from "../../ports/repository.ts";
import { failingTestsTable, taskTable } from "../../session/task-record.ts";
import { isGenerated } from "../generate.ts";
import { asEnforced, trespasses } from "../hints.ts";

const Examined = z.object({
  /** The work, less the files that are not the worker's to give. With any breach, the work as it was left. */
  commit: z.string(),
  /** The work, less those files and every breach. */
  cleaned: z.string(),
  files: z.array(ChangedFile),
  breaches: z.array(Breach),
});
export type Examined = z.infer<typeof Examined>;

const State = Examined.extend({
  at: z.enum(["diff", "judge", "drop", "probe"]),
  dropped: z.array(z.string()),
});

/** Whether a by-product of the task's commands would look like this breach. */
function isExcusable({ code, path }: Breach): boolean {
  if (code === "test-changed") return !isProgramCode(path);
  return code === "out-of-scope" || code === "source-changed" || code === "audit-edited";
}

/** A path without the times, process ids and hashes that differ from one run to the next. */
function shapeOf(path: string): string {
  return path.replace(/[\da-f-]{4,}/gi, (part) => (/\d/.test(part) ? "#" : part));
}

/** Reads the diff from `since` to `commit`, and judges it as the work of one role. */
export function examine(work: {
  task: Task;
  role: ExecutionRole;
  since: string;
  commit: string;
  byproducts: string[];
}): Job<Examined> {
  const { task, role, since, commit, byproducts } = work;

  return definePhase({
    name: "examine",
    state: State,
    result: Examined,
    next(state, { go, done, session }) {
      const { records, settings } = session;
      const { files, breaches, dropped, cleaned } = state;
      const accept = (accepted: string) =>
        done({
          commit: accepted,
          cleaned: accepted,
          files: files.filter(({ path }) => !dropped.includes(path)),
          breaches: [],
        });

      switch (state.at) {
        case "diff":
          if (commit === since) return accept(commit);
          return effect("diff", () => ({ from: since, to: commit })).map((diff) =>
            go({ ...state, at: "judge", files: diff.files }),
          );

        case "judge": {
          const paths = files.map(({ path }) => path).filter(isManifest);
          const read = (at: string) => effect("read", () => ({ commit: at, paths }));
          return all(paths.length > 0 ? [since, commit] : [], read).map(([before, after]) => {
            const texts = (index: number) => ({ before: before?.[index] ?? null, after: after?.[index] ?? null });
            const judged = judgeChanges({
              task: asEnforced(session, task),
              role,
              settings,
              solo: settings.separation === "off",
              files,
              manifests: Object.fromEntries(paths.map((path, index) => [path, texts(index)])),
              frozen: (records.get(failingTestsTable) ?? [])
                .flatMap((id) => records.get(taskTable, id)?.files ?? [])
                .filter((path) => isTestAsset(path, settings)),
              planPaths: need(records, runTable).planPaths,
            });
            const codes = new Map(judged.map(({ path, code }) => [path, code]));
            const innocent = files
              .map(({ path }) => path)
              .filter((path) => !judged.some((breach) => breach.path === path));
            judged.push(...trespasses(session, task, innocent));
            const isOurs = ({ path, change }: ChangedFile): boolean => {
              if (isGenerated(path, settings)) return true;
              // Merely installing can write a lockfile.
              if (isLockfile(path))
                return codes.get(path) === "out-of-scope" || (role === "audit" && change !== "deleted");
              if (change !== "added") return false;
              if (byproducts.includes(path) && !task.writes.includes(path)) return true;
              // Among the tests, a log that the worker had the right to add may be a fixture.
              return isLeftover(task, path) && (codes.has(path) || !isTestAsset(path, settings));
            };
            const ours = new Set(files.filter(isOurs).map(({ path }) => path));
            const found = judged.filter(({ path }) => !ours.has(path));
            const unwanted = [...ours, ...found.map(({ path }) => path)];
            return unwanted.length > 0
              ? go({ ...state, at: "drop", breaches: found, dropped: unwanted })
              : accept(commit);
          });
        }

        case "drop":
          return effect("restore", () => ({ commit, from: since, paths: dropped })).map((restored) => {
            if (breaches.length === 0) return accept(restored);
            const mayBeExcused = task.verify.length > 0 && breaches.every(isExcusable);
            return mayBeExcused
              ? go({ ...state, at: "probe", cleaned: restored })
              : done({ commit, cleaned: restored, files, breaches });
          });

        // An honest worker runs the task's commands and leaves what they write. Running them shows what that is.
        case "probe": {
          const added = files.filter(({ change }) => change === "added").map(({ path }) => path);
          // Watching shows a file that git ignores, too.
          const watch = breaches.map(({ path }) => path).filter((path) => added.includes(path));
          return effect("run", () => ({ commit: cleaned, commands: task.verify, watch })).map(({ written }) => {
            const shapes = new Set(written.map(shapeOf));
            const unexplained = breaches.filter(
              ({ path }) => !(added.includes(path) ? shapes.has(shapeOf(path)) : written.includes(path)),
            );
            return unexplained.length > 0 ? done({ commit, cleaned, files, breaches: unexplained }) : accept(cleaned);
          });
        }
      }
    },
  })({ at: "diff", commit, files: [], breaches: [], dropped: [], cleaned: commit });
}
