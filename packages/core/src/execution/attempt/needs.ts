import { isInsideProject, matchesPath, normalizePath } from "../../base/paths.ts";
import { isManifest } from "../../evidence/manifests.ts";
import { isTestAsset } from "../../evidence/patterns.ts";
import { isGuarded, isPlanFile, namedFiles, writablePaths } from "../../evidence/scope.ts";
import { need } from "../../kernel/records.ts";
import type { Session } from "../../kernel/session.ts";
import { runTable } from "../../kernel/tables.ts";
import { codeOf } from "../../messages/message.ts";
import type { Task } from "../../plan/plan.ts";
import { recordOf } from "../../session/task-record.ts";
import { deniesChanges } from "../analysis-task.ts";

export interface Needs {
  /** Those that take a person's permission. */
  paths: string[];
  /** Those of them that would be declared as test configuration. */
  configures: string[];
  /** Whether any is a test, which only a test worker may change. */
  tests: boolean;
}

/** Sorts out the paths that a worker says it needs. One that no answer would let it change is left out. */
export function readNeeds({ records, settings }: Session, task: Task, needs: string[] = []): Needs {
  const isTest = (path: string) => isTestAsset(path, settings);
  const isWritable = (path: string) => writablePaths(task).some((pattern) => matchesPath(pattern, path));
  const possible = [...new Set(deniesChanges(task) ? [] : needs.map(normalizePath))].filter(
    (path) => isInsideProject(path) && !isPlanFile(path, need(records, runTable).planPaths),
  );
  // Bringing a manifest into scope frees only its dependencies.
  const configures = possible.filter(
    (path) => isGuarded(task, path, settings) && (isWritable(path) || !isManifest(path)),
  );
  // Tests may go only from a file that the task names exactly.
  const { reason } = recordOf(records, task);
  const removesTests = reason !== undefined && codeOf(reason) === "tests-removed";
  const isLoose = (path: string) => removesTests && !namedFiles(task).includes(path);
  const paths = possible.filter((path) => !isWritable(path) || configures.includes(path) || isLoose(path));
  return { paths, configures, tests: possible.some(isTest) };
}
