import type { TaskListItem } from "../runner/progress/task-list.ts";
import type { Feature } from "../queue/queue.ts";
import { bullets, markdownCode, markdownLines, markdownText, paragraphs, section } from "../base/markdown.ts";
import { count } from "./words.ts";

export interface ShownDiscovery extends Record<"constraints" | "nonGoals" | "assumptions" | "missing", string[]> {
  features: Feature[];
  batch: boolean;
}

export interface ShownMilestone {
  id: string;
  title: string;
  objective: string;
  commands: string[];
  slice: string;
}

export interface ShownCycle extends Record<"stack" | "presets" | "files" | "unclosed", string[]> {
  project: string;
  milestones: number;
  testPoints: number;
  separation: string;
  appends: boolean;
  isBlocked: boolean;
}

/** Every argument is escaped for Markdown already. */
const milestoneWords = {
  category: "Category",
  effect: "Desired effect",
  profiles: "Test profiles",
  boundary: "Acceptance boundary",
  method: "Real test",
  scenario: "Scenario",
  passSignal: "Pass signal",
  validator: "Checked by",
  standIns: (refused: boolean): string => (refused ? "Mocks may not stand in for it" : "Mocks may stand in for it"),
  constraints: "Constraints",
  nonGoals: "Non-goals",
  assumptions: "Assumptions",
  missing: "Still unanswered",
  milestones: "Milestones",
  provedBy: (command: string) => `proved by ${command}`,
  needsEvidence: "names no evidence",
  summary: "Summary",
  project: "Project",
  stack: "Stack",
  preset: "Preset",
  separation: "Separation",
  size: (milestones: number, testPoints: number) =>
    `${count(milestones, "milestone")}, ${count(testPoints, "test point")}`,
  origin: (appends: boolean): string =>
    appends ? "Appends to the existing `.pipeline/`" : "Starts a new `.pipeline/`",
  files: "Generated files",
  blocked: "**Blocked until authorized.** A run will ask before any worker starts.",
  unclosed: (workers: string) =>
    `**Degraded.** These planning workers did not close, and may still be running: ${workers}.`,
  changed: "Changed files",
  onBranch: (branch: string) => `The work is on the branch ${branch}.`,
  checks: "To try by hand",
};

export function milestonePages(words: typeof milestoneWords) {
  const texts = (lines: string[]) => bullets(lines.map(markdownText));
  const labelled = (pairs: [string, string | undefined][]) =>
    pairs.flatMap(([label, text]) => (text ? [`${label}: ${markdownText(text)}`] : []));

  function featureSection({ id, title, summary = "", verification, ...feature }: Feature, batch: boolean): string {
    const contract = typeof verification === "string" ? undefined : verification;
    const lines = labelled([
      [words.category, feature.category && `${feature.category} (${feature.analysisKind ?? feature.workflowKind})`],
      [words.effect, feature.desiredEffect],
      [words.profiles, feature.testProfiles?.join(", ")],
      [words.boundary, feature.acceptanceBoundary],
      [words.method, typeof verification === "string" ? verification : contract?.method],
      [words.scenario, contract?.scenario],
      [words.passSignal, contract?.passSignal],
      [words.validator, contract?.validator],
    ]);
    const details = bullets(contract ? [...lines, words.standIns(contract.rejectPseudoTests)] : lines);
    return section(markdownText(batch ? `${id}: ${title}` : title), paragraphs(markdownLines(summary), details));
  }

  function milestoneLines({ id, title, objective, commands, slice }: ShownMilestone): string {
    const proofs = commands.map((command) => words.provedBy(markdownCode(command)));
    const details = [markdownText(objective), ...proofs, ...(slice === "acceptable" ? [] : [words.needsEvidence])];
    return `**${markdownText(id)}** ${markdownText(title)}\n${bullets(details)}`;
  }

  return {
    discovery: (shown: ShownDiscovery) =>
      paragraphs(
        ...shown.features.map((feature) => featureSection(feature, shown.batch)),
        ...(["constraints", "nonGoals", "assumptions", "missing"] as const).map((name) =>
          section(words[name], texts(shown[name])),
        ),
      ),
    split: ({ milestones }: { milestones: ShownMilestone[] }) =>
      section(words.milestones, bullets(milestones.map(milestoneLines))),
    "milestones-summary": (shown: ShownCycle) =>
      paragraphs(
        section(
          words.summary,
          bullets([
            ...labelled([
              [words.project, shown.project],
              [words.stack, shown.stack.join(", ")],
              [words.preset, shown.presets.join(", ")],
              [words.separation, shown.separation],
            ]),
            words.size(shown.milestones, shown.testPoints),
            words.origin(shown.appends),
          ]),
        ),
        shown.isBlocked && words.blocked,
        shown.unclosed.length > 0 && words.unclosed(shown.unclosed.join(", ")),
        section(words.files, bullets(shown.files.map(markdownCode))),
      ),
    acceptance: (shown: { summary: string; files: string[]; branch: string | null; checks: string[] }) =>
      paragraphs(
        markdownLines(shown.summary),
        shown.branch !== null && words.onBranch(markdownCode(shown.branch)),
        section(words.changed, bullets(shown.files.map(markdownCode))),
        section(words.checks, texts(shown.checks)),
      ),
  };
}

const marks = { completed: "[x]", in_progress: "[>]", pending: "[ ]", dropped: "[-]" };

export const englishMilestones = {
  ...milestonePages(milestoneWords),
  checkpoints: ({ items }: { items: TaskListItem[] }) =>
    items.map(({ status, title }) => `${marks[status]} ${title}`).join("  "),
  "checkpoint.configure": () => "Configure",
  "checkpoint.discover": () => "Discover",
  "checkpoint.decompose": () => "Decompose",
  "checkpoint.generate": () => "Generate",
  "checkpoint.confirm": () => "Confirm",
  "context-loaded": ({ source, paths }: { source: string; paths: string[] }) =>
    paths.length > 0
      ? `Context from ${source}: ${paths.join(", ")}`
      : `Context from ${source}: it is empty, and is passed over.`,

  authorization: () =>
    "Separate workers test, implement and audit each milestone. They may start only on your word, which is saved in `.pipeline/config.yaml` for later runs.",
  "authorization-question": () => "May plangate start separate workers?",
  "authorization.recommended": () => "Yes: recommended separation",
  "authorization.strict": () => "Yes: strict separation",
  "authorization.blocked": () => "Not yet: plan, and run nothing",
  "authorization.off": () => "No: one worker, and no audit",
  "blocked-until-authorized": () => "No worker may start until you authorize them. Run again to be asked.",
  "backend-question": () => "Where should the workers run?",
  "backend-option": ({ host }: { host: string }) => `On ${host}`,
  "separation-question": () => "How far should test, implement and audit be kept apart?",
  "separation.recommended": () => "Recommended: you may waive an audit that cannot run",
  "separation.strict": () => "Strict: always three workers",
  "separation.off": () => "Off: one worker, and no audit",

  "discovery-question": () => "Is this what you want, and how it is to be tested?",
  "discovery.confirm": () => "Yes: plan the milestones",
  "discovery.adjust": () => "Adjust it",
  "discovery.cancel": () => "Cancel",
  "split-question": () => "Is this the right split?",
  "split.confirm": () => "Yes: generate the plan",
  "split.adjust": () => "Adjust it",
  "split.cancel": () => "Cancel",

  "start-question": ({ id, title }: { id: string; title: string }) => `Start ${id}, ${title}?`,
  "start.start": () => "Start it",
  "start.later": () => "Later",
  "start.cancel": () => "Cancel the session",
  "start-later": ({ id }: { id: string }) => `${id} waits for your word. Run again to be asked.`,
  "acceptance-question": ({ id, title }: { id: string; title: string }) => `Do you accept ${id}, ${title}?`,
  "acceptance.accept": () => "Accept",
  "acceptance.revise": () => "Revise: plan a correction",
  "acceptance.cancel": () => "Cancel the session",
  "queue-halted": ({ id }: { id: string }) =>
    `${id} failed, and the queue's policy is to stop. Requeue it (queue requeue ${id}), or run again to go on without it.`,
  "queue-renumbered": ({ from, to }: { from: string; to: string }) =>
    `Another feature took the id ${from} while this batch was being planned. It is now ${to}.`,
  "queue-stuck": ({ stuck }: { stuck: { id: string; why: string }[] }) =>
    `The queue is stuck: ${stuck.map(({ id, why }) => `${id} (${why})`).join(", ")}. Requeue a feature (queue requeue), then run again.`,
};
