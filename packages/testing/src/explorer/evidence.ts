import type { Command, Task } from "@plangate/core";
import {
  approachOf,
  checksOf,
  digest,
  isTestAsset,
  landingTable,
  matchesPath,
  need,
  runTable,
  sessionLeaves,
  taskTable,
} from "@plangate/core/internal";
import { type Outcome, taskOf } from "../simulator/world.ts";
import { breakage, contraband } from "./departures.ts";
import type { Witness } from "./witness.ts";

/**
 * What a task that has just been recorded as completed lacks, going by what the ports did. Its record supplies only
 * the claim: the commit that landed, and the flags that own up to weaker evidence.
 */
export function missingEvidence(witness: Witness, id: string): string | undefined {
  const task = taskOf(witness.records, id);
  const lack = task && (lackInTree(witness, task) ?? lackInCommands(witness, task) ?? lackInAudit(witness, task));
  return lack && `Task ${id} counts as completed, but ${lack}.`;
}

/** Tests that landed failing must have passed by the time that the session completes. */
export function unpaidTests(witness: Witness, id: string): string | undefined {
  const task = taskOf(witness.records, id);
  const command = task?.verify.find((each) => runsOf(witness, task, each, "passed").length === 0);
  return command && `The session is completed, but \`${command.run}\` of task ${id} never passed.`;
}

function lackInTree({ records, calls, world }: Witness, task: Task): string | undefined {
  const { commit, files = [] } = need(records, taskTable, task.id);
  if (commit === undefined) return files.length > 0 ? "its work never landed" : undefined;
  if (!calls.some((call) => call.type === "publish" && call.input.commit === commit && call.result === "moved")) {
    return `${commit} never reached the branch`;
  }
  const [path] = [...world.repository.filesOf(commit)].find(([, text]) => text === contraband) ?? [];
  return path && `a worker's forbidden change to ${path} has landed`;
}

function lackInCommands(witness: Witness, task: Task): string | undefined {
  const { records, world } = witness;
  const { commit, flags } = need(records, taskTable, task.id);
  const { settings } = need(records, runTable);
  const approach = approachOf(task, settings);
  const commands =
    (witness.wasAnswered("baseline", "ignore") ? task : sessionLeaves(records).get(task.id))?.verify ?? [];
  if (commands.length === 0) return flags.includes("unverified") ? undefined : "it has no command, and no flag says so";
  if (approach === "tests" && flags.includes("tests-failing")) return undefined;

  const treeOf = (at: string) => digest([...world.repository.filesOf(at)].sort());
  const isLanded = (at: string) => commit === undefined || treeOf(at) === treeOf(commit);
  const unproven = commands.find((command) => !runsOf(witness, task, command, "passed").some(isLanded));
  if (unproven) return `\`${unproven.run}\` never passed on the tree that landed`;
  if (approach !== "tdd" || settings.separation === "off" || flags.includes("no-failing-run")) return undefined;

  const isOwnTest = (path: string) => isTestAsset(path, settings) && task.writes.some((own) => matchesPath(own, path));
  const testsOf = (at: string) => digest([...world.repository.filesOf(at)].filter(([path]) => isOwnTest(path)).sort());
  const sources = sourcesOf(witness, commit).map(testsOf);
  const failures = commands.flatMap((command) => runsOf(witness, task, command, "failed"));
  return failures.some((at) => sources.includes(testsOf(at)))
    ? undefined
    : "the tests that landed were never seen to fail";
}

function lackInAudit(witness: Witness, task: Task): string | undefined {
  const { records, calls } = witness;
  const { commit, flags } = need(records, taskTable, task.id);
  const { settings } = need(records, runTable);
  const isWaived = flags.includes("degraded") && witness.wasAnswered("degraded", "continue_degraded");
  const approach = approachOf(task, settings);
  if (approach === "manual") return "no person has said that it is done";
  if (approach === "check" || (flags.includes("unchanged") && witness.wasAnswered("unchanged", "accept")))
    return undefined;
  const sources = sourcesOf(witness, commit);
  const isAdvice =
    settings.separation === "recommended" && settings.auditCanBlock === false && flags.includes("audit-insufficient");
  const hasAccepted = (role: string) =>
    calls.some((call) => {
      const spawn = witness.spawnOf(call);
      if (call.type !== "wait" || call.result?.status !== "completed") return false;
      if (spawn?.role !== role || spawn.task !== task.id) return false;
      const said = JSON.stringify(call.result.output ?? "") + call.result.text;
      return (
        ((isAdvice && role === "audit") || (/\bsufficient\b/.test(said) && !/"insufficient"/.test(said))) &&
        (commit === undefined || sources.includes(spawn.commit ?? ""))
      );
    });
  const unheard = settings.reviewers?.find(({ role }) => !hasAccepted(role));
  if (unheard) return `no ${unheard.role} reviewer accepted the work that landed`;
  if (settings.separation === "off") {
    return calls.some((call) => witness.spawnOf(call)?.task === task.id) ? undefined : "no worker was given it";
  }
  return hasAccepted("audit") || isWaived ? undefined : "no auditor accepted the work that landed";
}

/** The commits on which one of a task's commands ended in this way, once work on the task had begun. */
function runsOf({ calls }: Witness, task: Task, { run, cwd }: Command, outcome: Outcome): string[] {
  return calls.flatMap((call) => {
    if (call.type !== "run" || call.input.evidence?.task !== task.id || call.input.evidence.purpose === "baseline")
      return [];
    const results = call.result?.results.filter(({ command }) => command.run === run && command.cwd === cwd);
    return results?.some((result) => result.outcome === outcome) ? [call.input.commit] : [];
  });
}

/** A commit, and the work that was merged to make it. */
function sourcesOf({ calls }: Witness, commit: string | undefined): string[] {
  const sources = commit === undefined ? [] : [commit];
  for (const call of calls.toReversed()) {
    if (call.type !== "merge" && call.type !== "restore") continue;
    const made = typeof call.result === "object" ? "commit" in call.result && call.result.commit : call.result;
    if (made && sources.includes(made)) sources.push(call.input.commit);
  }
  return sources;
}

/** A session that has completed must leave a tree on which every check ran, and none broke. */
export function brokenProject({ records, calls, world }: Witness): string | undefined {
  const tip = records.get(landingTable)?.tip;
  if (tip === undefined || tip === "commit-0") return undefined;
  const isBroken = [...world.repository.filesOf(tip).values()].includes(breakage);
  const check = checksOf(records).find(({ run }) => {
    const resultsOn = (commit: string) =>
      calls
        .flatMap((call) => (call.type === "run" && call.input.commit === commit ? (call.result?.results ?? []) : []))
        .filter(({ command }) => command.run === run);
    return (
      resultsOn(tip).length === 0 || (isBroken && resultsOn("commit-0").every(({ outcome }) => outcome === "passed"))
    );
  });
  return check && `The session is completed, but \`${check.run}\` has not passed on its last commit.`;
}
