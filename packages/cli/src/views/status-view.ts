import type { Question, QuestionOption, SessionReport, TaskReport } from "@plangate/core";
import type { Spell } from "../invocation.ts";
import { amount, dollars } from "./amounts.ts";
import { isPage, markdownView } from "./markdown-view.ts";
import { nextSteps } from "./next-steps.ts";
import type { Cell, Screen } from "./screen.ts";
import {
  blocks,
  bold,
  count,
  dim,
  duration,
  gist,
  leavesOf,
  lines,
  screenful,
  shortReason,
  someOf,
  statusCell,
  statusWord,
} from "./words.ts";

/** What matters most comes last, where a terminal leaves the reader. */
export function statusView(screen: Screen, report: SessionReport, spell: Spell, list: string): string {
  const { goal, tasks, questions, notices, reason, code } = report;
  // These questions show the whole plan themselves.
  const showsPlan = questions.some(({ kind }) => kind === "approval" || kind === "confirmation");
  const explanation = reason !== null && code !== "question-open" && reason;
  const change = report.landed.length > 0 && report.status !== "running";
  const steps = [...(change ? [{ label: "See the change", command: spell("diff") }] : []), ...nextSteps(report, spell)];
  return blocks(
    lines(screen.paragraph(bold(goal)), screen.table(facts(report))),
    !showsPlan && tasksView(screen, tasks),
    ...notices.filter(isPage).map((page) => markdownView(screen, page)),
    lines(...notices.map((notice) => !isPage(notice) && screen.paragraph(notice))),
    lines(screen.paragraph(standing(report)), explanation && screen.paragraph(explanation)),
    ...questions.map((question) => questionView(screen, question, spell, report.status === "running")),
    questions.length === 0 && screen.steps(steps.length > 0 ? steps : [{ label: "See the sessions", command: list }]),
  );
}

function facts({ session, branch, worktree, usage }: SessionReport): Cell[][] {
  const { workers, inputTokens, outputTokens, cost, atLeast, seconds } = usage;
  const tokens = amount(atLeast.tokens, inputTokens === null || outputTokens === null, (sum) => count(sum, "token"));
  const price = amount(atLeast.cost, cost === null, dollars);
  const used = [count(workers, "worker"), tokens ?? "tokens unknown", price ?? "cost unknown", duration(seconds)];
  const values = { session, branch, worktree, used: workers > 0 && used.join(", ") };
  return Object.entries(values).flatMap(([label, value]) => (value ? [[dim(label), value]] : []));
}

/** In a long plan, work that went well makes room for what is left and what went badly. */
function tasksView(screen: Screen, tasks: TaskReport[]): string {
  const wentWell = ({ status, flags, attempts }: TaskReport) =>
    tasks.length > screenful && status === "completed" && flags.length === 0 && attempts === 0;
  const folded = leavesOf(tasks).filter(wentWell).length;
  return lines(
    folded > 0 && screen.paragraph(dim(`Not listed: ${count(folded, "completed task")}. --json has all.`), 2),
    screen.table(tasks.filter((task) => !wentWell(task)).flatMap(taskRows)),
  );
}

function taskRows({ id, title, status, flags, attempts, reason, summary, files, proof }: TaskReport): Cell[][] {
  const notes = [...flags, ...(attempts > 0 ? [count(attempts, "failed attempt")] : [])];
  const why = status !== "completed" && status !== "skipped" && reason;
  const result =
    status === "completed" ? [gist(summary ?? ""), someOf(files), proof ?? ""].filter(Boolean).map(dim) : [];
  return [
    [statusCell(status), bold(id), title],
    ...(notes.length > 0 ? [["", "", { text: notes.join(", "), style: "yellow" } as const]] : []),
    ...result.map((cell) => ["", "", cell]),
    ...(why ? [["", "", dim(shortReason(why))]] : []),
  ];
}

function standing({ status, code, phase, tasks: all }: SessionReport): Cell {
  const tasks = leavesOf(all);
  const done = tasks.filter((task) => task.status === "completed").length;
  const word = statusWord({ status, code });
  const name = word.charAt(0).toUpperCase() + word.slice(1);
  const detail = code && code !== status && word === status ? ` (${code})` : "";
  const extent = tasks.length > 0 ? `${done} of ${count(tasks.length, "task")} done` : `in phase ${phase}`;
  return statusCell(status, `${name}${detail}: ${extent}`);
}

function questionView(
  screen: Screen,
  { id, kind, text, body, options, multiple }: Question,
  spell: Spell,
  isRunning: boolean,
): string {
  // An answer is only recorded, and these options promise more than that.
  const then = ({ id }: QuestionOption) =>
    kind === "confirmation" && (id === "execute" || id === "review") && !isRunning ? ` && ${spell("run")}` : "";
  const steps = options.map((option) => ({
    label: option.label,
    command: spell("answer", id, option.id, ...(option.needsText ? ["YOUR WORDS"] : [])) + then(option),
  }));
  const several = options.flatMap((option) => (option.needsText ? [] : option.id)).slice(0, 2);
  if (multiple) steps.push({ label: "Several, such as", command: spell("answer", id, several.join(",")) });
  return blocks(markdownView(screen, body), lines(screen.paragraph(bold(text)), screen.steps(steps)));
}
