import { bullets, markdownCode, markdownLines, markdownText, paragraphs, section } from "../../base/markdown.ts";
import type { milestoneWords } from "../en/words.ts";

export interface ShownFeature {
  id: string;
  title: string;
  summary?: string;
  category?: string;
  workflowKind?: string;
  analysisKind?: string;
  desiredEffect?: string;
  testProfiles?: string[];
  acceptanceBoundary?: string;
  verification?:
    | string
    | {
        method: string;
        scenario?: string;
        passSignal?: string;
        validator?: string;
        command?: string;
        prints?: string;
        human?: boolean;
        rejectPseudoTests: boolean;
      };
}

export interface ShownDiscovery extends Record<"constraints" | "nonGoals" | "assumptions" | "missing", string[]> {
  features: ShownFeature[];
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

export function milestonePages(words: typeof milestoneWords) {
  const texts = (lines: string[]) => bullets(lines.map(markdownText));
  const labelled = (pairs: [string, string | undefined][]) =>
    pairs.flatMap(([label, text]) => (text ? [`${label}: ${markdownText(text)}`] : []));

  function featureSection({ id, title, summary = "", verification, ...feature }: ShownFeature, batch: boolean): string {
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
    const { command, prints, human, rejectPseudoTests } = contract ?? {};
    const details = bullets([
      ...lines,
      ...(command ? [`${words.command}: ${markdownCode(command)}`] : []),
      ...(prints ? [`${words.prints}: ${markdownCode(prints)}`] : []),
      ...(human ? [words.human] : []),
      ...(rejectPseudoTests === undefined ? [] : [words.standIns(rejectPseudoTests)]),
    ]);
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
    validation: ({ feature, branch }: { feature: ShownFeature; branch: string | null }) =>
      paragraphs(featureSection(feature, false), branch !== null && words.onBranch(markdownCode(branch))),
    acceptance: (shown: { summary: string; files: string[]; branch: string | null; checks: string[] }) =>
      paragraphs(
        markdownLines(shown.summary),
        shown.branch !== null && words.onBranch(markdownCode(shown.branch)),
        section(words.changed, bullets(shown.files.map(markdownCode))),
        section(words.checks, texts(shown.checks)),
      ),
  };
}
