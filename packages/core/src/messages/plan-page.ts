import type { PlanPreview } from "../runner/preview.ts";
import type { Command } from "../plan/plan.ts";
import { bullets, markdownCode, markdownText, paragraphs, section } from "../base/markdown.ts";
import { count } from "./words.ts";

/** Every argument is escaped for Markdown already. */
export const planWords = {
  title: (goal: string) => `Plan: ${goal}`,
  after: (tasks: string) => `after ${tasks}`,
  writes: (paths: string) => `writes ${paths}`,
  writesAny: "writes any file, so it runs alone",
  writesMore: "may write other files too, which the audit is shown",
  proposed: "has paths or commands that a planner proposed",
  configures: (paths: string) => `**may change test configuration:** ${paths}`,
  undeclared: (paths: string) =>
    `must ask before it changes ${paths}, which the plan does not list under \`configures\``,
  runs: (command: string) => `runs ${command}`,
  inFolder: (command: string, folder: string) => `${command} in ${folder}`,
  unverified: "has no command, so it will be unverified",
  uncommitted: "Your uncommitted files that tasks may write",
  uncommittedNote: "Workers start from the last commit. They will not see these changes, or touch them.",
  findings: "Findings",
  total: (tasks: number, workers: number, verdict: string) =>
    `${count(tasks, "task")}, ${count(workers, "worker")} if no attempt fails. Verdict: ${verdict}.`,
  unlisted: "No person has approved this plan, and `commands.allow` does not cover:",
};

/** What a person reads before allowing work. One layout serves every language, so that none can leave a command out. */
export function planPages(words: typeof planWords) {
  const codes = (paths: string[]): string => paths.map(markdownCode).join(", ");
  const commandLine = ({ run, cwd }: Command): string =>
    cwd ? words.inFolder(markdownCode(run), markdownCode(cwd)) : markdownCode(run);

  function taskLines(task: PlanPreview["tasks"][number]): string {
    const state = task.status === "pending" || task.status === "active" ? "" : `, ${task.status}`;
    const details = [
      task.dependsOn.length > 0 && words.after(task.dependsOn.map(markdownText).join(", ")),
      task.workers.length > 0 && (task.writes.length > 0 ? words.writes(codes(task.writes)) : words.writesAny),
      task.workers.length > 0 && task.writesAreHints && words.writesMore,
      task.proposed && words.proposed,
      task.configures.length > 0 && words.configures(codes(task.configures)),
      task.undeclared.length > 0 && words.undeclared(codes(task.undeclared)),
      ...task.verify.map((command) => words.runs(commandLine(command))),
      task.verify.length === 0 && task.workers.length > 0 && words.unverified,
    ].filter((detail) => detail !== false);
    return `**${markdownText(task.id)}** ${markdownText(task.title)} (${task.approach}${state})\n${bullets(details)}`.trim();
  }

  return {
    plan: ({ goal, tasks, workers, uncommitted, findings, verdict }: PlanPreview) =>
      paragraphs(
        section(words.title(markdownText(goal)), bullets(tasks.map(taskLines))),
        section(words.uncommitted, bullets(uncommitted.map(markdownCode))),
        uncommitted.length > 0 && words.uncommittedNote,
        section(
          words.findings,
          bullets(findings.map(({ severity, message }) => `${severity}: ${markdownText(message)}`)),
        ),
        words.total(tasks.length, workers, verdict),
      ),
    commands: ({ commands }: { commands: Command[] }) => paragraphs(words.unlisted, bullets(commands.map(commandLine))),
  };
}
