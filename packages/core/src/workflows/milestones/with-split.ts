import { bullets, paragraphs } from "../../base/markdown.ts";
import { slugOf } from "../../base/session-id.ts";
import type { Session } from "../../kernel/session.ts";
import type { Language } from "../../messages/languages.ts";
import { message, render } from "../../messages/message.ts";
import { definePlan, type Task } from "../../plan/plan.ts";
import type { Feature } from "../../queue/queue.ts";
import { asAnalysis } from "./analysis.ts";
import { isDone, type Milestone, milestoneOf } from "./milestone.ts";
import { milestonesRecord, pipelineAtStart } from "./milestones-record.ts";
import { presetFor } from "./presets.ts";
import { profileCriteria, selectProfiles } from "./profiles.ts";
import { realTestFor, settleContract } from "./settle-contract.ts";
import type { Split } from "./split.ts";

const padded = (number: number) => String(number).padStart(2, "0");

/**
 * The plan's tasks with one feature's unfinished milestones replaced. Finished ones keep their ids and prompts, and
 * new prompts go on from the highest number in use. The last has the real test. Throws `invalid-plan`.
 */
export function withSplit(
  { records, settings }: Session,
  tasks: Task[],
  feature: Feature,
  split: Split,
  feedback?: string,
): Task[] {
  const { discovery, features } = milestonesRecord(records);
  const isOwn = (task: Task) => milestoneOf(task).feature === feature.id;
  const kept = tasks.filter((task) => !isOwn(task) || isDone(records, task));
  const after = (numbers: (string | undefined)[], first: number) =>
    numbers.reduce((next, number) => (number ? Math.max(next, Number(number) + 1) : next), first);
  const prompts = [...(pipelineAtStart(records)?.prompts ?? []), ...kept.map((task) => milestoneOf(task).prompt)];
  const firstPrompt = after(
    prompts.map((name) => /^\d{1,6}(?=\D)/.exec(name)?.[0]),
    0,
  );
  const firstOwn = after(
    kept.filter(isOwn).map(({ id }) => /(?<!\d)\d+$/.exec(id)?.[0]),
    1,
  );

  const preset = presetFor(feature.workflowKind ?? settings.milestones.workflowKind, settings);
  const profiles = selectProfiles(settings, feature.testProfiles ?? []);
  const contract = settleContract(feature, {
    proposed: split.verification,
    earlier: tasks.findLast(isOwn)?.meta.contract,
    feedback: feedback !== undefined,
    isAnalysis: preset.name === "analysis",
  });

  const added = split.milestones.map((proposed, index) => {
    const {
      title,
      commit,
      requirements,
      writes,
      configures,
      focusPaths,
      untestable,
      question,
      verify = [],
      ...rest
    } = proposed;
    const prompt = `${padded(firstPrompt + index)}-${slugOf(title)}.md`;
    const milestone: Milestone = { ...rest, feature: feature.id, prompt };
    const sources = { commands: verify.map(({ run }) => run), artifacts: rest.outputs };
    const input = {
      ...{ title, writes, configures, focusPaths, verify },
      ...(commit && { commit }),
      id: discovery?.batch ? `${feature.id}-M${padded(firstOwn + index)}` : `M${padded(firstPrompt + index + 1)}`,
      description: describe(milestone, discovery?.constraints ?? [], settings.language),
      acceptance: [...requirements, ...profileCriteria(profiles, split.profileEvidence, sources)],
      approach: untestable ? ("direct" as const) : preset.approach,
      meta: { milestone, contract },
    };
    const [task] = definePlan({ tasks: [input] }).tasks as [Task];
    const kind = feature.analysisKind;
    return preset.name === "analysis" ? asAnalysis(task, { question: question ?? title, kind }, settings) : task;
  });

  const byFeature = new Map(tasks.map((task): [string, Task[]] => [milestoneOf(task).feature, []]));
  byFeature.set(feature.id, []);
  const last = [...kept, ...added].findLast(isOwn);
  for (const task of [...kept, ...added]) {
    const { realTest: _, ...meta } = task.meta;
    const ending = task === last && contract && { contract, realTest: realTestFor(contract) };
    byFeature.get(milestoneOf(task).feature)?.push(isOwn(task) ? { ...task, meta: { ...meta, ...ending } } : task);
  }
  return [...byFeature].flatMap(([id, own]) => {
    const needed = [feature, ...features].find((known) => known.id === id)?.dependsOn ?? [];
    const ends = needed.flatMap((other) => byFeature.get(other)?.at(-1)?.id ?? []);
    return own.map((task, index) => ({ ...task, dependsOn: index > 0 ? [String(own[index - 1]?.id)] : ends }));
  });
}

function describe(milestone: Milestone, constraints: string[], language: Language): string {
  const lists = { ...milestone, boundaries: [...milestone.boundaries, ...constraints] };
  return paragraphs(
    milestone.objective,
    ...(["boundaries", "nonGoals", "tests", "evidence"] as const).map(
      (name) =>
        lists[name].length > 0 && `${render(message("milestone-list", { name }), language)}\n${bullets(lists[name])}`,
    ),
  );
}
