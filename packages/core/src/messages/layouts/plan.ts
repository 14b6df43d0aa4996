import { bullets, markdownCode, markdownLines, markdownText, paragraphs, section } from "../../base/markdown.ts";
import type { planWords, Unit } from "../en/words.ts";
import type { ShownFinding } from "./findings.ts";

type ShownCommand = { run: string; cwd?: string; prints?: string; when?: "end" };

export interface ShownTask extends Record<"workers" | "dependsOn" | "writes" | "configures" | "undeclared", string[]> {
  id: string;
  title: string;
  status: "pending" | "active" | keyof typeof planWords.statuses;
  approach: string;
  writesAreHints: boolean;
  proposed: boolean;
  breaksChecks?: boolean;
  commit?: string;
  verify: ShownCommand[];
  realTest?: { command?: ShownCommand; validator?: string };
}

export interface ShownPlan {
  goal: string;
  tasks: ShownTask[];
  checks?: ShownCommand[];
  reviewers?: string[] | undefined;
  workers: number;
  unit?: Unit;
  uncommitted: string[];
  findings: (ShownFinding & { severity: keyof typeof planWords.severities })[];
  verdict: string;
}

export interface ShownOutline {
  goal: string;
  design?: { summary: string; approach: string; decisions: string[]; risks: string[] };
  tasks: { id: string; title: string; description?: string; acceptance: string[] }[];
}

/** What a person reads before allowing work. One layout serves every language, so that none can leave a command out. */
export function planPages(words: typeof planWords) {
  const codes = (paths: string[]): string => paths.map(markdownCode).join(", ");
  function commandLine({ run, cwd, prints }: ShownCommand): string {
    const command = cwd ? words.inFolder(markdownCode(run), markdownCode(cwd)) : markdownCode(run);
    return prints ? words.prints(command, codes(prints.split("\n"))) : command;
  }

  function taskLines(task: ShownTask): string {
    const state = task.status === "pending" || task.status === "active" ? "" : `, ${words.statuses[task.status]}`;
    const { command, validator } = task.realTest ?? {};
    const details = [
      task.dependsOn.length > 0 && words.after(task.dependsOn.map(markdownText).join(", ")),
      task.workers.length > 0 && (task.writes.length > 0 ? words.writes(codes(task.writes)) : words.writesAny),
      task.workers.length > 0 && task.writesAreHints && words.writesMore,
      task.proposed && words.proposed,
      task.breaksChecks === true && words.breaksChecks,
      task.configures.length > 0 && words.configures(codes(task.configures)),
      task.undeclared.length > 0 && words.undeclared(codes(task.undeclared)),
      ...task.verify.map((command) => words.runs(commandLine(command))),
      task.verify.length === 0 && task.workers.length > 0 && words.unverified,
      command !== undefined && words.realTest(commandLine(command)),
      validator !== undefined && words.validator(markdownText(validator)),
      task.commit !== undefined && words.commit(markdownText(task.commit)),
    ].filter((detail) => detail !== false);
    return `**${markdownText(task.id)}** ${markdownText(task.title)} (${task.approach}${state})\n${bullets(details)}`.trim();
  }

  const checks = ({ checks = [] }: Pick<ShownPlan, "checks">) =>
    section(
      words.checks,
      bullets(checks.map((check) => (check.when ? words.atEnd(commandLine(check)) : commandLine(check)))),
    );

  function outline({ goal, design, tasks }: ShownOutline): string {
    const { summary = "", approach = "", decisions = [], risks = [] } = design ?? {};
    const part = (title: string, items: string[]) =>
      items.length > 0 && `### ${title}\n\n${bullets(items.map(markdownText))}`;
    return paragraphs(
      `## ${words.title(markdownText(goal))}`,
      markdownText(summary),
      ...tasks.flatMap(({ id, title, description = "", acceptance }) => [
        `### ${markdownText(`${id}: ${title}`)}`,
        markdownLines(description),
        acceptance.length > 0 && `${words.doneWhen}\n${bullets(acceptance.map(markdownText))}`,
      ]),
      part(words.decisions, [...new Set([approach, ...decisions])].filter(Boolean)),
      part(words.risks, risks),
    );
  }

  return {
    checks,
    finding: words.finding,
    "plan-outline": outline,
    plan: ({ goal, tasks, workers, uncommitted, findings, verdict, ...shown }: ShownPlan) =>
      paragraphs(
        section(words.title(markdownText(goal)), bullets(tasks.map(taskLines))),
        checks(shown),
        shown.reviewers && words.reviewers(codes(shown.reviewers)),
        section(words.uncommitted, bullets(uncommitted.map(markdownCode))),
        uncommitted.length > 0 && words.uncommittedNote,
        section(
          words.findings,
          bullets(
            findings.map((finding) => `${words.severities[finding.severity]}: ${markdownText(words.finding(finding))}`),
          ),
        ),
        // A review announces its own verdict. What code has found is listed above, and is no review.
        verdict === "BLOCK_EXECUTION" ? words.blocked : words.total(tasks.length, workers, shown.unit ?? "task"),
      ),
    commands: ({ commands }: { commands: ShownCommand[] }) =>
      paragraphs(words.unlisted, bullets(commands.map(commandLine))),
  };
}
