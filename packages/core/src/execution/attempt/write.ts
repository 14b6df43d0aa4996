import { hasInlineTests, isTestAsset } from "../../evidence/patterns.ts";
import { ranNoTest } from "../../evidence/proof.ts";
import { message } from "../../messages/message.ts";
import type { ChangedFile } from "../../ports/repository.ts";
import { commandDigest } from "../../session/leaves.ts";
import type { Progress } from "../../session/task-record.ts";
import { failAttempt, lastResults, recordOf, updateTask } from "../../session/task-record.ts";
import { workerTable } from "../../session/worker-record.ts";
import { analysisOf } from "../analysis-task.ts";
import { implementBrief, testBrief } from "../briefs/writer-briefs.ts";
import { readNeeds } from "./needs.ts";
import type { Attempt, AttemptStage, Next, Resume } from "./stage.ts";
import { type Turn, turn } from "./turn.ts";
import { isFailingRun, verify } from "./verify.ts";
import { changedTests } from "./verify-work.ts";

/** The stages in which workers write. */
export const writing = {
  test(attempt) {
    const { task, session, records, settings, progress, approach, move, reach, fail, ask, from } = attempt;
    return turn(task, "test", progress, () => testBrief(session, task, progress)).map((ended) => {
      if (ended.status !== "accepted") return refuse(attempt, ended, from("test"));
      const { commit, contributors, reply } = ended;
      const { summary, cannotFail } = reply;
      const heard = heardBy(attempt, contributors);
      const gained = {
        tests: commit,
        work: commit,
        contributors,
        summary,
        heard,
        files: withFiles(progress, ended.files),
      };
      if (approach === "refactor") return reach("implement", gained);
      if (approach !== "tdd") return move("generate", gained);

      const isTest = (path: string) => isTestAsset(path, settings) || hasInlineTests(path, settings);
      if (ended.files.some(({ path, change }) => change !== "deleted" && isTest(path)))
        return move("red", { ...gained, cannotFail });
      if (recordOf(records, task).followUp) return asRefactor(attempt, gained);
      if (cannotFail) return ask({ kind: "refactor", reason: cannotFail }, { ...from("implement"), ...gained });
      return fail(message("no-new-test"), from("test"));
    });
  },

  red(attempt) {
    const { task, records, settings, state, progress, reach, fail, failRun, ask, from, flagged } = attempt;
    const { base, tests: commit, broken, files } = progress;
    const commands = task.verify.filter((command) => !broken.includes(commandDigest(command)));
    const testFiles = changedTests(files, settings);
    return verify({ task: task.id, purpose: "tests", commit, commands, since: [base], testFiles }).map(
      ({ failures }) => {
        if (failures.some(isFailingRun) || task.verify.length === 0) return reach("implement");
        const results = lastResults(records, task.id, "tests", commit);
        const failedAlready = results.some(({ tests }) => tests?.files.some(({ failed }) => failed > 0));
        if (state.cannotFail && !failures[0] && recordOf(records, task).followUp) return asRefactor(attempt);
        if (state.cannotFail && !failures[0])
          return ask({ kind: "refactor", reason: state.cannotFail }, from("implement"));
        if (commands.length < task.verify.length || failedAlready)
          return reach("implement", { flags: flagged({ "no-failing-run": true }) });

        const anew = { ...from("test"), tests: base, work: base, contributors: [], files: [] };
        if (failures[0]) return failRun(failures[0], anew);
        const idle = results.find(ranNoTest);
        return fail(idle ? message("no-test-ran", { command: idle.command.run }) : message("never-failed"), anew);
      },
    );
  },

  implement(attempt) {
    const { task, session, settings, progress, move, from, flagged } = attempt;
    return turn(task, "implement", progress, () => implementBrief(session, task, progress)).map((ended) => {
      if (ended.status !== "accepted") return refuse(attempt, ended, from("implement"));
      const { commit: work, contributors, reply, files } = ended;
      const flags = flagged(
        files.some(({ path }) => hasInlineTests(path, settings)) ? { "tests-not-frozen": true } : {},
      );
      const heard = heardBy(attempt, contributors);
      return move("generate", {
        work,
        contributors,
        summary: reply.summary,
        heard,
        flags,
        files: withFiles(progress, files),
      });
    });
  },
} satisfies Record<string, AttemptStage>;

/** What follows from a turn that was not accepted. */
export function refuse(attempt: Attempt, ended: Exclude<Turn, { status: "accepted" }>, resume: Resume): Next {
  const { task, session, approach, roles, fail, ask, end, from } = attempt;
  if (ended.status === "failed") return fail(ended.reason, ended.restart ? undefined : resume);
  if (ended.status === "unavailable") return ask({ kind: "degraded", cause: ended.cause }, resume);
  const { needs, wrongTest, summary } = ended.reply;
  const { paths, configures, tests: needsTests } = readNeeds(session, task, needs);
  const isAboutTests = resume.at === "implement" && Boolean(wrongTest || needsTests);
  const becomesRefactor = isAboutTests && approach === "direct" && !analysisOf(task);
  const sendsBack = isAboutTests && (roles.includes("test") || becomesRefactor);
  const complaint = sendsBack ? message("wrong-test", { wrongTest: wrongTest || summary }) : undefined;
  const noted = updateTask(task, { reason: complaint, ...(becomesRefactor && { approach: "refactor" }) });
  const again = becomesRefactor ? undefined : from("test");

  if (paths.length > 0) {
    const request = { kind: "scope", paths, configures, reason: summary } as const;
    return ask(request, complaint ? again : { ...resume, ...handedOn(ended, resume) }, noted);
  }
  // The task may change those tests, only not by this worker, so no attempt is spent.
  if (becomesRefactor) return end(noted, updateTask(task, { resume: undefined }));
  if (complaint) return fail(complaint, again);
  return end(
    failAttempt(task, message("worker-blocked", { summary }), resume, { isLast: !session.settings.retryObstacles }),
  );
}

/** A remark on finished work may ask for no new behaviour, and the person need not consent to what they asked for. */
function asRefactor({ task, move }: Attempt, gained: Partial<Progress> = {}): Next {
  return move("implement", gained, updateTask(task, { approach: "refactor" }));
}

function heardBy({ records }: Attempt, contributors: string[]): number | undefined {
  return records.get(workerTable, contributors.at(-1))?.heard;
}

function withFiles({ files }: Progress, changed: ChangedFile[]): string[] {
  return [...new Set([...files, ...changed.map(({ path }) => path)])];
}

/** The progress that a worker who asked for a wider scope leaves to the next. */
function handedOn({ kept }: Extract<Turn, { status: "blocked" }>, { at }: Resume): Partial<Progress> {
  if (!kept) return {};
  return { work: kept.commit, contributors: kept.contributors, ...(at === "test" && { tests: kept.commit }) };
}
