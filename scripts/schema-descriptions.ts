// What an editor shows beside each key, and what docs/settings.md says of each setting. A test fails for a key that has none.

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
    breaksChecks: "Whether it may leave the project's checks failing, for a task that depends on it to fix.",
    commit: "The message of its commit. By default, its title.",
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

const hosts = {
  host: "`claude`, `codex`, `opencode`, a name under `hosts`, or an adapter module's path.",
  model: "The workers' model, by default the host's.",
  ...under("models", "Models by task complexity, on the default host.", {
    simple: "For mechanical work.",
    standard: "For routine or unrated work.",
    complex: "For architecture or security.",
  }),
  ...under("roles", "Overrides by role, such as `plan` or `audit`.", {
    host: "The role's host.",
    model: "The role's model.",
    brief: "Text that is added to the instructions of the role's workers.",
    agent: "The path of a file of instructions for the role.",
    fallback: "The host to use while the role's own is busy or at its usage limit.",
  }),
  ...under("hosts", "Options by host name.", {
    executable: "The path of a built-in host's program.",
    projectSettings: "Whether the host loads the project's own settings for it.",
    sandbox: "Whether the host runs commands in its sandbox.",
    url: "The address of an OpenCode server that is already running.",
    command: "The program of any other host, and its arguments.",
    readArgs: "Arguments added for a worker that only reads.",
    writeArgs: "Arguments added for a worker that writes.",
    modelFlag: "The flag by which the program takes a model.",
    protocol: "With `acp`, the command speaks the Agent Client Protocol.",
    cost: "Whether an agent of that protocol reports its cost in US dollars.",
  }),
};

const running = {
  concurrency: "How many tasks run at once.",
  attempts: "How many failures block a task.",
  stopOnBlocked: "Starts no task while one is blocked or failed.",
  retryObstacles: "Retries a task that its worker calls impossible as planned.",
  language: "The language of questions, plans and progress.",
  workFeedbackActive: "Reports regularly on long tasks.",
  workFeedbackIntervalMinutes: "Minutes between those reports, from 1 to 60.",
  ...under("limits", "Totals over all of a session's runs. `null` lifts one.", {
    time: "Working time, without waiting.",
    tokens: "Input and output tokens.",
    cost: "US dollars.",
  }),
  ...under("price", "US dollars, for a host that reports no cost.", {
    input: "Per million input tokens.",
    output: "Per million output tokens.",
  }),
  ...under("timeouts", "In seconds, or with a unit.", {
    turn: "One turn of a worker.",
    idle: "A worker's silence, if its host reports activity.",
    close: "Closing a worker.",
    command: "One command.",
    wait: "Waiting for a busy or rate-limited host.",
  }),
};

const proof = {
  ...under("checks", "Commands that must keep passing. By default, the project's test, lint and type commands.", {
    run: "The command.",
    cwd: "Its folder, relative to the project.",
    when: "With `end`, it runs only after the last task.",
    report: "A JUnit XML file or glob that it writes, from its own folder.",
  }),
  ...under("reviewers", "Further read-only judges of each task.", {
    role: "A name of your own, which `roles` can route to a host or model.",
    brief: "What the reviewer looks for.",
  }),
  separation: "How strictly testing, implementing and auditing go to separate workers.",
  auditCanBlock: "With `false`, under `recommended`, a failed audit only flags the task.",
  ...under("commands", "Rules for a plan's commands.", {
    allow: "Those that need no approval. By default, common test, lint and build runners.",
  }),
  ...under("tests", "Extra path patterns. A leading `!` excludes paths.", {
    assets: "Tests and their fixtures.",
    configuration: "The test runner's configuration.",
    inline: "Source files that contain tests.",
  }),
  ...under("generated", "Files that the runner regenerates, whatever a worker wrote.", {
    paths: "The files, folders or globs.",
    run: "The command that generates them.",
    cwd: "Its folder, relative to the project.",
  }),
};

const checkouts = {
  strategy: "Where finished work goes.",
  branch: "The new branch, by default named after the session.",
  setup: "Commands that prepare a checkout. Detected from lockfiles by default.",
  copy: "Ignored files, such as `.env`, to copy into every checkout.",
  hooks: "Runs the repository's git hooks on the commits that reach a branch, and on a push.",
  worktreeActive: "Whether `strategy: ask` recommends a worktree over a branch.",
  worktreePath: "The folder for worktrees. Under `~/`, each project gets a subfolder.",
  worktreeBaseBranch: "Where a worktree's branch starts and is merged. Detected by default.",
  worktreeDockerIsolate: "Gives each checkout its own `COMPOSE_PROJECT_NAME`.",
};

const planning = {
  tdd: "Plans every feature test-first.",
  acceptCaution: "In the `tasks` workflow, lets `--yes` approve a plan judged `PROCEED_WITH_CAUTION`.",
  skipInterview: "Skips the `design` workflow's interview.",
  shape: "The layout of a session's documents. By default `flat`, or an imported session's own.",
  cliExecute: "Writes Codex commands into task files, for other tools.",
  codeIndex: "Names the code-index MCP server in task files.",
  ...under("milestones", "For that workflow and its feature queue.", {
    mode: "Whether planning asks you.",
    depth: "At least 2, 3 or 5 interview rounds.",
    minRounds: "Raises that minimum of rounds.",
    explicitConfirm: "Only you end the interview.",
    automation: "`manual` asks before each milestone. `full` answers some routine questions.",
    planningGate: "Whether `auto` mode may confirm the plan.",
    subagents: "With `false`, you are asked before workers start.",
    acceptance: "With `manual`, you accept each milestone.",
    remoteWrites: "Whether `finish --pr` proceeds, asks before each write, or is refused.",
    fullRegression: "Also runs slow and `when: end` checks on each milestone.",
    analysisBoundaries: "What an analysis may change.",
    preset: "A milestone's steps. By default they fit the work.",
    workflowKind: "The kind of work.",
    ...under("testProfiles", "The evidence that a plan must provide.", {
      enabled: "Applies profiles.",
      selection: "Who chooses them.",
      compose: "Allows several at once.",
      profiles: "Any of `webapp`, `agent-service` and `research`.",
    }),
    decomposeMode: "When a feature is split into milestones.",
    failurePolicy: "What follows a failed feature.",
    autoChain: "Starts the next feature unasked.",
    defaultGate: "Whether new features wait for confirmation.",
    planTool: "Shows planning's progress in the host's task list.",
    batch: "Plans several features as a queue.",
    context: "What to read first: `audit`, `patches`, `deferred`, `debug` or `explore:E001`.",
  }),
};

/** By the headings of docs/settings.md. */
export const settingsSections: Record<string, Record<string, string>> = {
  Hosts: hosts,
  Running: running,
  Proof: proof,
  Checkouts: checkouts,
  Planning: planning,
};

export const settingsDescriptions: Record<string, string> = Object.assign({}, ...Object.values(settingsSections));
