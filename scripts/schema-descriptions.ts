// What an editor shows beside each key. A test fails for a key that has none.

function under(group: string, description: string, fields: Record<string, string>): Record<string, string> {
  const entries = Object.entries(fields).map(([key, text]) => [`${group}.${key}`, text]);
  return { [group]: description, ...Object.fromEntries(entries) };
}

export const planDescriptions: Record<string, string> = {
  goal: "What the plan is for.",
  ...under("tasks", "The work. Only id and title are required.", {
    id: "The name by which other tasks refer to this one.",
    title: "What the task does, in one line.",
    description: "What its workers need to know.",
    status: "Completed and skipped tasks release their dependants.",
    dependsOn: "The ids of the tasks to wait for.",
    parent: "The id of the task that this one is part of.",
    writes: "The files, folders and globs that the task may change. A task with none runs alone.",
    writesAreHints: "Whether writes is a guess. A change outside it is then shown to the audit, not refused.",
    configures: "Test configuration and manifests that the task may change freely.",
    ...under("verify", "Shell commands that must pass.", {
      run: "The command.",
      cwd: "Its folder, relative to the project.",
      report: "A JUnit XML file or glob that it writes, from its own folder.",
      prints: "Text that it must print to pass. Each line is looked for by itself.",
    }),
    acceptance: "Criteria in prose, for the audit. They are never run.",
    breaksChecks: "Whether it may leave the project's checks failing, for a task that depends on it to mend.",
    approach: "Which workers and evidence the task needs. By default it follows from writes.",
    focusPaths: "What to read first. It grants no right to write.",
    ...under("artifacts", "Documents to consult.", {
      path: "A path or URL.",
      priority: "How much it matters.",
      usage: "What to take from it.",
    }),
    techStack: "Names of languages and libraries.",
    meta: "Any data of your own.",
  }),
};

const milestones = under("milestones", "The milestones workflow and its feature queue.", {
  mode: "Whether planning asks you.",
  depth: "At least 2, 3 or 5 interview rounds.",
  minRounds: "Raises the least number of interview rounds.",
  explicitConfirm: "Whether the interview ends only on your word.",
  automation: "With manual, no milestone starts unasked. No level opens a gate.",
  planningGate: "Whether auto mode may confirm the plan.",
  subagents: "With false, you are asked before any worker starts.",
  acceptance: "With manual, you accept each milestone.",
  remoteWrites: "Recorded for other tools. plangate writes to no remote.",
  fullRegression: "Runs all the checks on each milestone, also the slow ones and those marked when: end.",
  analysisBoundaries: "What an analysis may change.",
  preset: "A milestone's steps. By default they follow from the kind of work.",
  workflowKind: "The kind of work.",
  ...under("testProfiles", "The evidence that a plan must provide for.", {
    enabled: "Whether profiles apply at all.",
    selection: "Whether profiles are chosen for you.",
    compose: "Whether several profiles may apply at once.",
    profiles: "Any of webapp, agent-service and research.",
  }),
  decomposeMode: "When a feature is split into milestones.",
  failurePolicy: "What follows a failed feature.",
  autoChain: "Whether the next feature starts by itself.",
  defaultGate: "A new feature's gate.",
  planTool: "Shows planning's checkpoints in the host's task list.",
  batch: "Plans several features, as a queue.",
  context: "What to read before the interview: audit, patches, deferred, debug, or such as explore:E001.",
});

export const settingsDescriptions: Record<string, string> = {
  host: "claude, codex, opencode, a name under hosts, or the path of an adapter module.",
  model: "The model that workers use. By default, the host's.",
  ...under("models", "By a task's complexity: the model of its workers on the default host.", {
    simple: "For mechanical work.",
    standard: "For routine work, and for a task that is not rated.",
    complex: "For architecture or security.",
  }),
  ...under("roles", "By role, such as plan, implement or audit: what differs for its workers.", {
    host: "The role's host.",
    model: "The role's model.",
    agent: "The path of a file of instructions for the role.",
  }),
  ...under("hosts", "By name: a built-in host's options, or the command of any other.", {
    executable: "The path of a built-in host's program.",
    projectSettings: "Whether the host loads the project's own settings for it.",
    sandbox: "Whether the host runs commands in its sandbox.",
    url: "The address of an OpenCode server that is already running.",
    command: "The program of any other host, and its arguments.",
    readArgs: "Arguments added for a worker that only reads.",
    writeArgs: "Arguments added for a worker that writes.",
    modelFlag: "The flag by which the program takes a model.",
  }),
  separation: "How far testing, implementing and auditing are kept to separate workers.",
  auditCanBlock: "With false, under recommended, work that its auditor finds insufficient lands with a flag.",
  strategy: "Where finished work goes.",
  branch: "The new branch. By default it is named after the session.",
  concurrency: "How many tasks run at once.",
  attempts: "How many times a task may fail before it is blocked.",
  stopOnBlocked: "Starts no further task while one is blocked or failed.",
  language: "The language of questions, plans and progress.",
  workFeedbackActive: "Whether a long task brings check-ins.",
  workFeedbackIntervalMinutes: "Minutes between check-ins, from 1 to 60.",
  skipInterview: "Leaves out the interview of the design workflow.",
  ...milestones,
  shape: "The layout of a session's documents.",
  tdd: "Plans every feature test-first.",
  cliExecute: "Writes a Codex command into each step of a task file, for other tools.",
  codeIndex: "Has a task file's exploration step name the code-index MCP server.",
  acceptCaution: "Lets --yes approve a plan whose verdict is PROCEED_WITH_CAUTION.",
  ...under("limits", "For the whole session, over all its runs.", {
    time: "Working time, such as 90s, 30m or 2h.",
    tokens: "Input and output tokens.",
    cost: "US dollars.",
  }),
  ...under("price", "For a host that reports no cost.", {
    input: "US dollars for a million input tokens.",
    output: "US dollars for a million output tokens.",
  }),
  ...under("timeouts", "Each in seconds, or with a unit: 90s, 30m, 2h.", {
    turn: "One turn of a worker.",
    idle: "A worker's silence, on a host that reports activity.",
    close: "Closing a worker.",
    command: "One command.",
  }),
  ...under("commands", "Which of a plan's commands may run.", {
    allow: "Those that need no person's approval. By default, common test, lint and build runners.",
  }),
  ...under("checks", "What must go on passing. By default, the project's own test, lint and type commands.", {
    run: "The command.",
    cwd: "Its folder, relative to the project.",
    when: "With end, it runs only after the last task.",
    report: "A JUnit XML file or glob that it writes, from its own folder.",
  }),
  ...under("tests", "Patterns added to the built-in ones. One that starts with ! takes paths out again.", {
    assets: "Tests and their fixtures.",
    configuration: "Files that configure the test runner.",
    inline: "Source files that hold their own tests.",
  }),
  ...under("generated", "Files that the runner makes with a command, whatever a worker wrote there.", {
    paths: "The files, folders or globs.",
    run: "The command that makes them.",
    cwd: "Its folder, relative to the project.",
  }),
  setup: "Commands that make a fresh checkout ready. By default they are detected from lockfiles.",
  copy: "Ignored files, such as .env, to copy into every checkout.",
  worktreeActive: "Whether the strategy question recommends a worktree, rather than a new branch.",
  worktreePath: "The folder that holds worktrees. In one that starts with ~/, each project has a folder of its own.",
  worktreeBaseBranch: "Where a worktree's branch starts, and what finish merges it into.",
  worktreeDockerIsolate: "Gives each checkout its own COMPOSE_PROJECT_NAME.",
};
