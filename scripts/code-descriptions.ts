// What docs/errors.md says of each code. The type checker holds both lists complete.
import type { ErrorCode, SessionStatus, StopCode } from "@plangate/core";

type Description = [meaning: string, nextStep: string];

export const errorDescriptions: Record<ErrorCode, Description> = {
  "invalid-usage": ["An argument is missing or wrong, or several sessions could be meant.", "See `--help`."],
  "invalid-plan": ["The file parses but is not a valid plan.", "Correct the named line."],
  "invalid-settings": ["A [setting](settings.md) is unknown, repeated or invalid.", "Correct it in the named source."],
  "invalid-answer": ["The value is not an option, or the option needs text.", "Choose a listed one."],
  "unreadable-file": [
    "A file is missing, malformed, not text or [too large](plans.md#limits).",
    "Correct the path or file.",
  ],
  "unknown-session": ["There is no such session.", "See `plangate list`, and check `--cwd` and `--state-dir`."],
  "unknown-question": ["The question never existed, or its subject has changed.", "See `plangate status`."],
  "unknown-task": ["The plan has no task with that id.", "See `plangate status`."],
  "unknown-host": [
    "No host is chosen, the name is unknown, or its module does not load.",
    "[Choose a host](hosts.md#choose-a-host).",
  ],
  "state-damaged": [
    "A stored file is missing, truncated or altered.",
    "Restore it, or move the session's folder away and import the plan again.",
  ],
  "state-too-new": ["A newer plangate wrote the named file.", "Upgrade."],

  "already-answered": ["The question already has a different answer, which stands.", "Replan or cancel to undo it."],
  "session-busy": [
    "Another runner owns the session, or changed it at the same moment.",
    "Try again. If that runner was on another machine and is gone, use `--take-over`.",
  ],
  "session-ended": [
    "The session is over.",
    "Start a new one. Until `finish`, a completed session still takes `tell`, `undo` and `replan`.",
  ],
  "session-unfinished": ["`finish`, `archive` or a preview came too early.", "Run the session further, or cancel it."],
  "called-by-worker": [
    "`PLANGATE_WORKER` is set, and [workers decide nothing](threat-model.md#who-decides).",
    "Use your own terminal.",
  ],
  "invalid-workflow": [
    "The session needs another workflow or version, or a phase breaks [the rules](writing-workflows.md).",
    "Pass the original workflow, or fix yours.",
  ],
  "cost-unknown": ["A cost limit is set, but a host reports no cost.", "Set `price`, or limit tokens or time."],
  "tokens-unknown": ["A token limit is set, but a host reports no tokens.", "Lift it, and limit time instead."],

  "state-unwritable": [
    "The disk is full, or the state folder is read-only or lacks hard links.",
    "Fix that. Earlier state is intact.",
  ],
  "temporary-unwritable": ["The temporary folder is full, missing or read-only.", "Fix it, or set `TMPDIR`."],
  "temporary-wiped": ["Something removed a checkout that was in use.", "Use a `TMPDIR` that nothing cleans."],
  "exec-failed": [
    "Your [`exec`](library.md#your-own-sandbox) threw, or the session had one and now has none.",
    "Fix it or pass it.",
  ],
  "server-unreachable": ["[Temporal](temporal.md) does not answer.", "Start it, or correct the address."],

  "git-failed": ["A git command failed, or a remote is unreachable.", "Fix what git reports."],
  "git-tampered": [
    "Git's configuration, `info/` or hooks changed while a worker ran.",
    "Inspect the change, and undo it unless it is yours. The work is kept.",
  ],
  "merge-conflict": ["The session's branch conflicts with its base.", "Merge the base into it, and finish again."],
  "verify-failed": ["Checks or task commands fail on the files that `finish` would merge.", "Fix the branch."],
  "finish-interrupted": ["`finish` was interrupted before the merge.", "Finish again."],
  "merge-refused": [
    "Git would not update the base, or a hook refused the message.",
    "Usually you must commit or move a file.",
  ],
  "push-refused": ["The remote, a hook or `milestones.remoteWrites` refused the push.", "Follow the message."],
  "pull-request-failed": [
    "The branch is pushed, but `gh` failed or you declined.",
    "Finish again, or open the pull request yourself.",
  ],

  "not-installed": ["The host, its SDK or its sandbox is missing.", "Install what `plangate doctor` names."],
  "not-logged-in": ["The host has no valid credentials.", "Log in to it."],
  refused: [
    "The provider refused the account or model, as for a spending cap or no credit.",
    "Fix the account, or change `model`.",
  ],
  "rate-limited": [
    "The host reached a rate or usage limit.",
    "The run [waits](hosts.md#limits-and-outages), and stops as `waiting` after `timeouts.wait`. Run again later.",
  ],
  overloaded: ["The provider has a server error or is unreachable.", "The run waits as for `rate-limited`."],
  "invalid-output": ["A worker's replies kept failing validation.", "Run again, perhaps with another model."],
  "timed-out": [
    "A worker exceeded one of the `timeouts`, or no Temporal machine is up.",
    "Raise the timeout, or split the task.",
  ],
  crashed: [
    "The host died, the conversation was too long or was filtered, or an error has no other code.",
    "Read the message.",
  ],
};

export const stopDescriptions: Record<StopCode, [SessionStatus, ...Description]> = {
  "question-open": ["waiting", "A [question](planning.md#questions) has no answer.", "Use `plangate answer`."],
  "ready-to-resume": ["waiting", "A decision is recorded, and no run has acted on it.", "Run again."],
  interrupted: ["waiting", "The last runner was [killed](blocked.md#after-a-kill).", "Run again."],
  "proposals-due": ["waiting", "A planner must propose an imported plan's commands and paths.", "Provide a host."],
  "tasks-manual": ["waiting", "A `manual` task is next.", "Do it, then use `plangate task set ID completed`."],
  "time-limit": ["waiting", "The session reached its time limit.", "Raise `--max-time`."],
  "token-limit": ["waiting", "The session reached its token limit.", "Raise `--max-tokens`."],
  "cost-limit": ["waiting", "The session reached its cost limit.", "Raise `--max-cost`."],
  "tokens-unknown": ["waiting", "A worker reported no tokens.", "Lift the limit with `--max-tokens none`."],
  "cost-unknown": ["waiting", "A worker reported no cost.", "Lift the limit with `--max-cost none`."],
  "no-commits": ["waiting", "The repository has files but no commit.", "Commit them."],
  "branch-exists": ["waiting", "The branch name is taken.", "Give another `--branch`."],
  "no-base-branch": ["waiting", "`worktreeBaseBranch` names no branch.", "Correct it."],
  "git-refused": ["waiting", "Git would not update your checkout.", "Fix what git reports."],
  "check-unavailable": [
    "waiting",
    "A check cannot start, or [lacks something](blocked.md#what-a-command-lacks).",
    "Provide it, or change `setup`, `copy` or `checks`.",
  ],
  "command-unavailable": [
    "waiting",
    "A task's command lacks a program, file, variable or service.",
    "Provide it, or change the plan.",
  ],
  "setup-broken": [
    "waiting",
    "[Setup](checkouts.md#setup) fails even without a task's changes.",
    "Fix it, or change `setup`.",
  ],
  "switch-host": ["waiting", "No auditor could start, and you chose to switch.", "Choose a host that can audit."],
  "start-later": ["waiting", "You postponed a milestone or feature.", "The next run asks again."],
  "steps-replan-rejected": ["waiting", "You rejected a replan of steps.", "The next run uses the earlier plan."],

  "plan-only": ["waiting", "The run stopped after planning, as asked.", "Run again to execute."],
  "only-finished": ["waiting", "The tasks chosen with `--only` are done.", "Run again for the rest."],

  "tasks-blocked": [
    "blocked",
    "A task has used its attempts, or is marked blocked or failed.",
    "Read `plangate status --task ID`, then [`tell` it what to do, replan or skip it](blocked.md).",
  ],
  "steps-still-blocked": ["blocked", "A step is blocked, and the plan is unchanged.", "Act as for `tasks-blocked`."],
  "plan-blocked": ["blocked", "The plan has a critical [finding](plans.md#check-a-plan).", "Correct the plan."],
  "document-empty": ["blocked", "The planner found no work in the `--from` document.", "Run again, or give a goal."],
  "replan-dropped": [
    "blocked",
    "A replan failed, and the plan is unchanged.",
    "Reword it, widen `--scope`, or go on without it.",
  ],
  "tasks-unverified": ["blocked", "With `--require-verified`, a task has no command.", "Add one, or drop the flag."],
  "end-checks-failed": [
    "blocked",
    "The last commit fails, and no task can repair it.",
    "Commit a fix or replan. If a task's command is outdated, set that task to `completed`.",
  ],
  "tests-still-fail": ["blocked", "Tests that landed failing still fail at the end.", "Fix the code, or add a task."],
  "only-not-ready": ["blocked", "The tasks chosen with `--only` depend on others.", "Choose those too."],
  "blocked-until-authorized": ["blocked", "You declined to authorize workers.", "The next run asks again."],
  "real-test-failed": [
    "blocked",
    "A feature's [real test](milestones.md) fails, and no milestone can repair it.",
    "Commit a fix, or replan.",
  ],
  "queue-halted": [
    "blocked",
    "A feature failed, and `milestones.failurePolicy` is `stop`.",
    "Use `plangate queue requeue ID`, or go on without it.",
  ],
  "queue-stuck": [
    "blocked",
    "Only deferred or blocked features and their dependants remain.",
    "Use `plangate queue requeue ID`.",
  ],

  aborted: ["cancelled", "Ctrl-C or `signal` stopped the run.", "Run again."],
  cancelled: ["cancelled", "`cancel` ended the session for good.", "`finish` can still merge its completed tasks."],
};
