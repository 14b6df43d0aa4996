import { bullets, markdownCode, markdownText, paragraphs } from "../../base/markdown.ts";
import type { ShownIssue, ShownSummary } from "../layouts/design.ts";
import { issueLines } from "../layouts/design.ts";
import { count, list, reasons, trends } from "./words.ts";

export const notices = {
  landing: ({ git, branch, worktree }: { git: boolean; branch: string | null; worktree?: string }) => {
    if (!git) return "This is no git repository, so finished work lands in this folder.";
    return `Finished work lands on ${branch ? `branch ${branch}` : "the detached HEAD"}${worktree ? `, in ${worktree}` : ""}.`;
  },
  "landing-base": ({ base, current }: { base: string; current: string }) =>
    `It starts from ${base}, not from ${current}, which you have checked out.`,
  "strategy-unclear": ({ problem }: { problem: string }) =>
    `Your answer could not be followed, so choose again. ${problem}`.trim(),
  "plan-edited": ({ path }: { path: string }) =>
    `${path} has changed, so its plan replaces the last one and needs approval.`,
  "status-edited": ({ path }: { path: string }) =>
    `Statuses edited in ${path} do not change the session. Use "task set" for that.`,
  "document-edited": ({ path }: { path: string }) =>
    `${path} was edited by hand. It is left as it is, and the session does not follow it.`,
  "documents-failed": ({ folder, error }: { folder: string; error: string }) =>
    `The documents in ${folder} could not be written: ${error}`,
  finished: ({
    branch,
    base,
    verified,
    kept,
    isEmpty,
  }: {
    branch: string;
    base: string;
    verified: boolean;
    kept?: string;
    isEmpty?: boolean;
  }) =>
    (isEmpty
      ? `${branch} had nothing to merge, so ${base} is as it was.`
      : `${branch} is merged into ${base}${verified ? ", and its commands passed again" : ""}.`) +
    (kept ? ` It could not be removed: ${kept}` : ""),
  "ask-failed": ({ error }: { error: string }) => `The question stays open: ${error}`,
  archived: ({ folder }: { folder: string }) =>
    folder ? `Archived in ${folder}.` : "Archived. It had no folder to move.",
  "design-context-used": ({ folder }: { folder: string }) =>
    `The context in ${folder} is used, so nothing is explored.`,
  "design-context-unreadable": ({ path }: { path: string }) =>
    `${path} is not a JSON object, so it was left as it is and not used.`,
  "design-complexity": ({ complexity }: { complexity: ShownSummary["complexity"] }) =>
    `The goal is rated ${complexity}.`,
  "design-written": ({ path }: { path: string }) => `The design is in ${path}.`,
  "design-review-passed": ({ review }: { review: number }) => `The design passed review ${review}.`,
  "design-review-failed": (args: { review: number; budget: number; errors: number; trend?: keyof typeof trends }) =>
    `Review ${args.review} of ${args.budget} found ${count(args.errors, "error")}.${args.trend ? ` ${trends[args.trend]}` : ""}`,
  "design-review-waived": ({ reviews, path }: { reviews: number; path: string }) =>
    `The design did not pass in ${count(reviews, "review")}, so the review is waived. The open issues are in ${path}, and the workers get them.`,
  "design-issues": ({ issues }: { issues: ShownIssue[] }) => issueLines(issues),
  "interview-finding": ({
    finding,
    options,
  }: {
    finding?: { file: string; fact: string };
    options: { label: string; tradeOff: string }[];
  }) =>
    paragraphs(
      finding && `${markdownCode(finding.file)}: ${markdownText(finding.fact)}`,
      bullets(options.map(({ label, tradeOff }) => `**${markdownText(label)}**: ${markdownText(tradeOff)}`)),
    ),
  // Only stored sessions have it.
  "conflicts-skipped": ({ risk }: { risk: string }) => `The conflict risk is ${risk}, so conflicts were not analysed.`,
  "conflicts-failed": () => "The conflict analysis failed, so the plan is made without it.",
  "tasks-grouped": ({ before, after }: { before: number; after: number }) =>
    `Tasks with the same context were merged: ${before} became ${after}.`,
  "proposals-due": () =>
    "When you run this plan, a planner first proposes its missing commands and paths, and then you approve it.",
  "proposals-failed": () => "No valid commands or paths were proposed, so the plan runs as it is written.",
  "carried-over": ({ session, tasks }: { session: string; tasks: string[] }) =>
    `Session ${session} completed ${list(tasks)} already. To do one again, set it to pending.`,
  "replan-dropped": ({ error }: { error: string }) => `The replan is dropped, and the plan is as it was. ${error}`,
  "strategy-fixed": ({ strategy }: { strategy: string }) =>
    `This session's work has begun with the strategy ${strategy}, which stays.`,
  "progress-missed": ({ path, tasks }: { path: string; tasks: string[] }) =>
    `${path} has changed, so these could not be marked in it: ${list(tasks)}.`,
  "progress-failed": ({ path, error }: { path: string; error: string }) =>
    `Progress could not be written to ${path}: ${error}`,
  replanned: ({ changes }: { changes: string[] }) => `The plan has changed.\n${bullets(changes)}`,
  "replan-empty": ({ reason, scope }: { reason: string; scope: string }) =>
    `The planner proposes no change${scope === "comprehensive" ? "" : ` within scope ${scope} (--scope sets another)`}: ${reason}`,
  "replan-unknown-task": ({ task }: { task: string }) =>
    `The plan has no task ${JSON.stringify(task)}, so nothing was replanned. Name one of its tasks, or none.`,
  "task-file-edited": ({ path }: { path: string }) =>
    `${path} was edited by hand. It is left as it is, and will be taken in by the next run.`,
  "task-status-edited": ({ task, status }: { task: string; status: string }) =>
    `A status in a task's file changes nothing, so ${task} is still ${status}. Use "task set" for that.`,
  "task-field-unread": ({ task, field, meant }: { task: string; field: string; meant: string }) =>
    `${JSON.stringify(field)} in the file of ${task} is kept in its meta, and has no effect. Did you mean "${meant}"?`,
  "step-blocked": ({ id, action }: { id: string; action: string }) =>
    `Step ${id} cannot go as planned, so no further step starts: ${markdownText(action)}`,

  "plan-reason": ({ reason }: { reason: keyof typeof reasons }) => reasons[reason],
  "plan-not-skipped": () =>
    "A short plan takes a moment to read, and catches a misunderstanding before it costs any work, so the plan comes first.",
  "context-advisory": () =>
    "This conversation may be using much of its context. Consider compacting it, or starting a fresh session.",
  verified: (result: { verdict: string; findings: number; unassessed?: string[]; path?: string }) => {
    const { verdict, findings, unassessed = [], path } = result;
    const gaps = unassessed.length > 0 ? ` No reviewer assessed dimensions ${unassessed.join(", ")}.` : "";
    return `Verdict: ${verdict}, with ${count(findings, "finding")}.${gaps}${path ? ` See ${path}.` : ""}`;
  },
  "other-setup": () =>
    "`setup` in plangate.yaml chooses other commands. With `setup: []` nothing is installed, and Python uses the packages of your own environment.",
  "lacks-tool": (_: { name: string }) => "Install the missing program, or add the command that installs it to `setup`.",
  "lacks-file": ({ name }: { name: string }) =>
    `${markdownCode(name)} is in your folder and not in git, so checkouts lack it. Name it under \`copy\` in plangate.yaml or in .worktreeinclude, or commit it.`,
  "lacks-variable": ({ name }: { name: string }) =>
    `Set ${markdownCode(name)} where you start plangate, or name the file that sets it under \`copy\`. If a task is to remove the need for it, name it in that task's description.`,
  "lacks-isolation": ({ name }: { name: string }) =>
    `${markdownCode(name)} would run the code in your folder, or change your own environment. Activate that environment before you start plangate, and name only the program, as in \`python -m pytest\`. Each checkout then gets an environment of its own with your packages.`,
  "lacks-service": ({ name }: { name: string }) =>
    `A service does not answer${name && ` (${name})`}. Start it yourself, or from \`setup\` with a command such as \`docker compose up -d\`. If a task is to provide it, name it in that task's description.`,
  "known-failures": ({ command, tests }: { command: string; tests: string[] }) =>
    `${markdownCode(command)} fails before any work, so no task is blamed for that.\n${bullets(tests)}`.trim(),
  unmet: ({ task }: { task: string }) =>
    `A command that the plan promised does not pass, and task ${task} gets an attempt to repair that.`,
  "hook-changed": ({ task, paths }: { task: string; paths: string[] }) =>
    `The pre-commit hook rewrote ${list(paths)} as task ${task} landed, after any audit.`,
  "end-checks-passed": ({ commands }: { commands: string[] }) =>
    `The checks that were saved for the end found no new failure: ${list(commands.map(markdownCode))}.`,
  repairing: ({ task }: { task: string }) =>
    `Task ${task} broke something that worked, and gets an attempt to repair it.`,
  proof: ({
    proved,
    others,
    failing,
    removed,
    commands,
  }: Record<"proved" | "others" | "failing" | "removed" | "commands", number>) =>
    [
      proved > 0 && `${count(proved, "new test")} failed, then passed`,
      others > 0 &&
        (proved > 0 ? `${count(others, "other")} still` : count(others, "test")) + (others === 1 ? " passes" : " pass"),
      proved + others + failing === 0 && `${count(commands, "command")} passed, by exit code only`,
      failing > 0 && `${failing} failing`,
      removed > 0 && `${removed} removed`,
    ]
      .filter(Boolean)
      .join("; "),
  "host-wait": ({ text, time, left }: Record<"text" | "time" | "left", string>) =>
    `${text}\nThe run goes on by itself in ${left}, at ${time} UTC.`,
  "wait-too-long": ({ time, limit }: Record<"time" | "limit", string>) =>
    `The next try would be at ${time} UTC, and a run waits for a host for at most ${limit} (timeouts.wait). Run the session again then; the work so far is kept.`,
  "host-fallback": ({ text, role, host, time }: Record<"text" | "role" | "host" | "time", string>) =>
    `${text}\nUntil ${time} UTC, ${role} workers run on ${host}.`,
  undone: ({ tasks }: { tasks: string[] }) => `Undone and skipped: ${list(tasks)}.`,
  "undo-kept": ({ task }: { task: string }) => `${task} is kept.`,
  "undo-nothing": ({ task }: { task: string }) => `${task} has no work on the branch, so nothing was undone.`,
  "undo-conflict": ({ task, paths }: { task: string; paths: string[] }) =>
    `${task} cannot be undone, because later commits changed the same lines of ${list(paths)}. Nothing was changed. Undo the later work first, or tell the task what to take out.`,
  "replan-after-workers": () =>
    "The replan starts once the running tasks have done their work. None starts or lands meanwhile.",
  "unmerged-work": ({ session, branch }: { session: string; branch: string }) =>
    `Session ${session} has work on ${branch} that your checkout lacks, so this plan does not see it. To build on it, finish or replan that session.`,
  "design-waived-finding": ({ issues }: { issues: number }) =>
    `The design's review was waived${issues > 0 ? `, with ${count(issues, "issue")} open` : ""}.`,
};
