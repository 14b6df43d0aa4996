import { nameOf, normalizePath, pathsOverlap } from "../../base/paths.ts";
import { shellWords } from "../../base/shell-words.ts";
import { type Lack, lackOf, passedNothing } from "../../evidence/lacks.ts";
import { isManifest } from "../../evidence/manifests.ts";
import { namedPaths } from "../../evidence/named-paths.ts";
import { namedFiles, writablePaths } from "../../evidence/scope.ts";
import type { Reader } from "../../kernel/records.ts";
import { type Message, message } from "../../messages/message.ts";
import type { Command, Task } from "../../plan/plan.ts";
import { isFinished } from "../../plan/task-status.ts";
import type { CommandResult } from "../../ports/repository.ts";
import { checksOf } from "../../session/checks.ts";
import { amended, commandDigest, sessionLeaves } from "../../session/leaves.ts";
import { recordOf } from "../../session/task-record.ts";

export function openTasks(records: Reader): Task[] {
  const tasks = [...sessionLeaves(records).values()].filter((task) => !isFinished(recordOf(records, task).status));
  return tasks.map((task) => amended(records, task));
}

/** One of each kind of the tasks' commands: those that differ only in their own task's files need the same. */
export function commandsToTry(records: Reader, tasks: Task[]): Command[] {
  const checks = new Set(checksOf(records).map(commandDigest));
  const kinds = new Map<string, Command>();
  for (const task of tasks) {
    const own = namedFiles(task);
    for (const command of task.verify.filter((each) => !checks.has(commandDigest(each)))) {
      const words = shellWords(command.run).commands.flatMap((part) => part.words);
      const kind = JSON.stringify([command.cwd, words.filter((word) => !own.includes(normalizePath(word)))]);
      if (!kinds.has(kind)) kinds.set(kind, command);
    }
  }
  return [...kinds.values()];
}

/** Whether no worker could make a command pass, given its result without their work. */
export function isObstacle(records: Reader, result: CommandResult): boolean {
  const lack = passedNothing(result) ? lackOf(result) : undefined;
  if (!lack && result.outcome !== "setup-failed") return false;
  return !openTasks(records).some((task) => mayProvide(task, result, lack));
}

export function cannotStartReason(result: CommandResult, of: "check" | "task" = "check"): Message {
  const { command, outcome, tail } = result;
  const key =
    outcome === "setup-failed" ? "setup-broken" : of === "check" ? "check-unavailable" : "command-unavailable";
  return { ...message(key, { command: command.run, tail }), more: adviceOn(result) };
}

/** The setting or step that gives a command what it lacks, if it lacks anything. */
export function adviceOn(result: CommandResult): Message[] {
  const lack = lackOf(result);
  if (lack) return [message(`lacks-${lack.kind}`, { name: lack.name })];
  return result.outcome === "setup-failed" ? [message("other-setup")] : [];
}

function mayProvide(task: Task, { command, tail }: CommandResult, lack: Lack | undefined): boolean {
  if (lack?.kind === "isolation") return false;
  const files = namedFiles(task);
  if (lack?.kind === "file") return files.includes(lack.name);
  if (lack && lack.kind !== "tool") {
    const name = lack.kind === "service" ? (/\d+$/.exec(lack.name)?.[0] ?? lack.name) : lack.name;
    return new RegExp(`\\b${name || "(?:server|service)"}\\b`).test(`${task.title} ${task.description ?? ""}`);
  }
  if (files.some((file) => isManifest(file))) return true;
  if (/^make\b/m.test(tail) && files.some((file) => /makefile$|\.mk$/i.test(file))) return true;
  // A missing runner is not mended by the test file that it is given.
  const complaints = tail.match(
    /^.*(?:not found|No such file|denied|can(?:no|')t open|No module named|not exist).*/gim,
  );
  const blamed = complaints?.join(" ");
  const paths = [...namedPaths(command), normalizePath(command.cwd ?? ".")].filter(
    (path) => path !== "" && path !== ".",
  );
  return (
    files.some((file) => blamed?.includes(nameOf(file))) ||
    paths.some(
      (path) =>
        (!blamed || !lack || blamed.includes(nameOf(path))) &&
        writablePaths(task).some((pattern) => pathsOverlap(pattern, path)),
    )
  );
}
