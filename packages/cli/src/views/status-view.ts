import type { Question, QuestionOption, SessionReport, TaskReport } from "@plangate/core";
import { builtInWorkflow, unitOf } from "@plangate/core/internal";
import type { Spell } from "../invocation.ts";
import { nameOf, type Wording } from "../wording/wording.ts";
import { amount, dollars } from "./amounts.ts";
import { isPage, markdownView } from "./markdown-view.ts";
import { nextSteps } from "./next-steps.ts";
import type { Cell, Screen } from "./screen.ts";
import {
  blocks,
  bold,
  details,
  dim,
  flagNames,
  gist,
  leavesOf,
  lines,
  noted,
  screenful,
  shortReason,
  someOf,
  statusCell,
  statusWord,
} from "./words.ts";

/** What matters most comes last, where a terminal leaves the reader. */
export function statusView(screen: Screen, report: SessionReport, spell: Spell, list: string): string {
  const { goal, tasks, questions, notices, reason, code } = report;
  const { words } = screen;
  // These questions show the whole plan themselves.
  const showsPlan = questions.some(({ kind }) => kind === "approval" || kind === "confirmation");
  // The question or the command below says what these reasons do.
  const explanation = code !== "question-open" && code !== "ready-to-resume" && reason;
  const steps = nextSteps(words, report, spell);
  return blocks(
    lines(screen.paragraph(bold(goal)), screen.table(facts(words, report))),
    !showsPlan && tasksView(screen, tasks),
    ...notices.filter(isPage).map((page) => markdownView(screen, page)),
    lines(...notices.map((notice) => !isPage(notice) && screen.paragraph(notice))),
    lines(screen.paragraph(standing(words, report)), explanation && screen.paragraph(explanation)),
    ...questions.map((question) => questionView(screen, question, spell, report.status === "running")),
    questions.length === 0 && screen.steps(steps.length > 0 ? steps : [{ label: words.next.sessions, command: list }]),
  );
}

function facts(words: Wording, { session, branch, worktree, usage }: SessionReport): Cell[][] {
  const { workers, inputTokens, outputTokens, cost, atLeast, seconds } = usage;
  const tokens = amount(words, atLeast.tokens, inputTokens === null || outputTokens === null, words.tokens);
  const price = amount(words, atLeast.cost, cost === null, dollars);
  const used = [
    words.workers(workers),
    tokens ?? words.tokensUnknown,
    price ?? words.costUnknown,
    words.duration(seconds),
  ];
  return details(words, { session, branch, worktree, used: workers > 0 && used.join(", ") });
}

/** In a long plan, work that went well makes room for what is left and what went badly. */
function tasksView(screen: Screen, tasks: TaskReport[]): string {
  const wentWell = ({ status, flags, attempts }: TaskReport) =>
    tasks.length > screenful && status === "completed" && flags.length === 0 && attempts === 0;
  const folded = leavesOf(tasks).filter(wentWell).length;
  return lines(
    folded > 0 && screen.paragraph(dim(screen.words.foldedTasks(folded)), 2),
    screen.table(tasks.filter((task) => !wentWell(task)).flatMap((task) => taskRows(screen.words, task))),
  );
}

function taskRows(
  words: Wording,
  { id, title, status, flags, attempts, reason, summary, files, proof }: TaskReport,
): Cell[][] {
  const notes = [...flagNames(words, flags), ...(attempts > 0 ? [words.failedAttempts(attempts)] : [])];
  const why = status !== "completed" && status !== "skipped" && reason;
  const result =
    status === "completed" ? [gist(summary ?? ""), someOf(words, files), proof ?? ""].filter(Boolean).map(dim) : [];
  return [
    [statusCell(status, words.statuses[status]), bold(id), title],
    ...(notes.length > 0 ? [["", "", { text: notes.join(", "), style: "yellow" } as const]] : []),
    ...result.map((cell) => ["", "", cell]),
    ...(why ? [["", "", dim(shortReason(why))]] : []),
  ];
}

function standing(words: Wording, { status, code, tasks: all, workers, workflow }: SessionReport): Cell {
  const tasks = leavesOf(all);
  const done = tasks.filter((task) => task.status === "completed").length;
  const id = statusWord({ status, code });
  const word = words.statuses[id];
  // The reason below says it in words. An error's code is there to be looked up.
  const name = noted(word.charAt(0).toUpperCase() + word.slice(1), status === "failed" && code);
  const unit = unitOf(builtInWorkflow(workflow));
  const planner = status === "running" ? workers.findLast(({ endedAt }) => endedAt === undefined) : undefined;
  const extent =
    tasks.length > 0
      ? words.tasksDone(done, tasks.length, unit)
      : planner && words.worker(nameOf(words.roles, planner.role));
  return statusCell(status, extent ? `${name}: ${extent}` : name);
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
  if (multiple) steps.push({ label: screen.words.next.several, command: spell("answer", id, several.join(",")) });
  return blocks(markdownView(screen, body), lines(screen.paragraph(bold(text)), screen.steps(steps)));
}
