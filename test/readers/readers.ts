import { checkPlan, isPlangateError, milestoneWorkflow, type Plan } from "@plangate/core";
import {
  decodeText,
  markProgress,
  markSessionProgress,
  memoryFiles,
  mergeYaml,
  parsePlan,
  parseQueue,
  parseSession,
  parseYaml,
  readPipeline,
  renderSession,
  splitDocument,
} from "@plangate/core/formats";
import { contextOf, resolveSettings, settingsFromFile } from "@plangate/core/internal";
import { z } from "zod";
import { readReply } from "../../packages/core/src/workers/read-reply.ts";

export interface Reader {
  /** A file as it is really written: its text, or the data in it. */
  sample: string | object;
  read(text: string): unknown;
}

/** Whether the reader took the text. Any error but one of ours is thrown on. */
export async function takes({ read }: Reader, text: string): Promise<boolean> {
  try {
    await read(text);
    return true;
  } catch (error) {
    if (isPlangateError(error)) return false;
    throw error;
  }
}

const done = ({ tasks }: Plan) => tasks.map((task) => ({ ...task, status: "completed" as const }));

/** What follows any reading of a plan: it is checked, and becomes files that must lie in their folder. */
function use(plan: Plan): void {
  checkPlan(plan);
  const files = renderSession({ id: "WFS-a", goal: plan.goal, createdAt: 0, status: "active", summaries: {}, plan });
  const stray = Object.keys(files).find((path) => !/^(\.task\/)?\w[\w.-]*$/.test(path));
  if (stray !== undefined) throw new Error(`A document would be written to ${stray}`);
}

const planIn = (file: string) => (text: string) => {
  const bytes = Buffer.from(text);
  const { plan } = parsePlan(decodeText(bytes), file);
  use(plan);
  markProgress(bytes, file, done(plan));
};

const sessionWith = (file: string) => (text: string) => {
  const files = { ".task/IMPL-1.json": Buffer.from('{"id":"IMPL-1"}'), [file]: Buffer.from(text) };
  const { plan } = parseSession(files);
  use(plan);
  markSessionProgress(files, done(plan));
};

const pipelineWith = (file: string) => (text: string) =>
  readPipeline(memoryFiles({ [file]: text }), file.includes("patches") ? { context: ["patches"] } : {});

const Reply = z.object({
  outcome: z.enum(["done", "blocked"]),
  summary: z.string().optional(),
  findings: z.array(z.union([z.string(), z.object({ file: z.string(), line: z.number().optional() })])).default([]),
  meta: z.record(z.string(), z.unknown()).optional(),
});

export const readers = {
  "plan.yaml": {
    read: planIn("plan.yaml"),
    sample: `goal: Limit requests
x-shared: &shared
  verify: npm test
tasks:
  - id: bucket # first
    title: "Add a bucket"
    writes: [src/bucket.ts, "test/{a,b}/*.ts"]
    <<: *shared
  - id: 2
    title: Use it
    description: |
      On every route.
    depends_on: bucket
`,
  },
  "plan.json": {
    read: planIn("plan.json"),
    sample: {
      goal: "Limit requests",
      tasks: [
        { id: "a", title: "Bucket", writes: ["src/**"], status: "done", meta: { type: "feature", agent: "coder" } },
        { id: "b", title: "Use it", dependsOn: ["a"], verify: [{ run: "npm test", cwd: "api" }], owner: "web" },
        { id: "c", title: "Part", parent: "b", acceptance: "It works", artifacts: [{ path: "docs/a.md" }] },
      ],
    },
  },
  "tasks.md": {
    read: planIn("tasks.md"),
    sample: `---
description: Limits
---
# Tasks: Limit requests
## Phase 1: Setup
- [x] T001 [P] [US1] Add \`src/bucket.ts\` <!-- first -->
- [ ] **T002** [P] Test it in test/bucket.test.ts (after T001)
  - Files: src/a.ts
  - Acceptance: it refills
  - [ ] 1.1 ~~Burst~~ ✅
### Task 2.1: Routes
**Status**: ⬜ Not started
\`\`\`sh
npm test
\`\`\`
## Dependencies
- 2.1 depends on T001-T002; T001 → T002
`,
  },
  Kiro: {
    read: planIn("tasks.md"),
    sample: "# Implementation Plan\n- [-] 1. Bucket\n  - [x] 1.1 Refill\n    - _Requirements: 1.2_\n- [ ]* 1.2 Tests\n",
  },
  superpowers: {
    read: planIn("plan.md"),
    sample:
      "**Goal:** Limit\n### Task 1: Bucket\n**Files:**\n- Create: `a.ts`\n- [x] **Step 1: Test**\n- [ ] **Step 2: Commit**\n## Verification\n- [ ] Quick\n",
  },
  "a document": {
    read: (text) => splitDocument(text, "plan.md"),
    sample:
      "---\ntodos:\n  - { content: Bucket, status: done }\n---\n# Limit\n1. Refill\n- [x] Test\n<task>\n<name>Use it</name>\n",
  },
  "a document of data": {
    read: (text) => splitDocument(text, "prd.json"),
    sample: { project: "Limit", stories: [{ id: 1, title: "Bucket", passes: true, subtasks: [{ name: "Refill" }] }] },
  },
  "Task Master": {
    read: planIn("tasks.json"),
    sample: {
      master: {
        metadata: { description: "Limit requests" },
        tasks: [
          { id: 1, title: "Bucket", status: "done", details: "Tokens", testStrategy: "Unit", priority: "high" },
          { id: 2, title: "Use it", dependencies: [1], subtasks: [{ id: 1, title: "Part", dependencies: ["1, 2"] }] },
        ],
      },
    },
  },
  "session task": {
    read: sessionWith(".task/IMPL-2.json"),
    sample: {
      id: "IMPL-2",
      title: "Use it",
      status: "pending",
      meta: { type: "feature", agent: "@code-developer" },
      context: { requirements: ["Refill"], depends_on: ["IMPL-1"], artifacts: [{ path: "a.md", priority: "high" }] },
      flow_control: {
        pre_analysis: [{ step: "look", command: "ls", output_to: "names", on_error: "fail" }],
        implementation_approach: [{ step: 1, title: "Edit", depends_on: [] }],
        target_files: ["src/a.ts:take:1-9", { path: "src/b.ts", action: "read" }],
      },
      plangate: { version: 1, verify: "npm test", added: { "meta.agent": ["0123456789ab"] } },
    },
  },
  "session overview": {
    read: sessionWith("plan.json"),
    sample: { goal: "Limit", summary: "Limit", task_ids: ["IMPL-1", "IMPL-2"], _metadata: { source: "plangate" } },
  },
  "TODO_LIST.md": {
    read: sessionWith("TODO_LIST.md"),
    sample: "# Tasks\n\n- [ ] **IMPL-1**: Bucket → [📋](./.task/IMPL-1.json)\n  - [x] IMPL-1.1 Part\n",
  },
  "context package": {
    read: (text) => contextOf(parseYaml(text, "context.json").value),
    sample: {
      conflict_risk: "low",
      conflict_detection: { risk_level: "low", affected_modules: ["api"] },
      critical_files: [{ path: "src/a.ts", reason: "Routes" }],
      dependencies: { internal: ["store"] },
    },
  },
  "plangate.yaml": {
    read: (text) => resolveSettings([settingsFromFile(parseYaml(text, "plangate.yaml"), "plangate.yaml")]),
    sample: {
      language: "en",
      roles: { audit: { host: "codex", model: 5.1 } },
      commands: { allow: ["npm test"] },
      limits: { time: "30m", cost: 5 },
    },
  },
  "config.yaml": {
    async read(text) {
      const parsed = parseYaml(text, "config.yaml");
      for (const { path: file, read } of milestoneWorkflow().settingsFiles)
        resolveSettings(read(parsed, { file, goal: "", onFault() {} }));
    },
    sample: {
      plan: { mode: "auto" },
      output: { language: "auto" },
      execution: { worker_separation: { mode: "off", authorization: { status: "authorized", scope: ["plan"] } } },
      rules: { "plan-tool-required": { severity: "off" } },
    },
  },
  "cycle.yaml": {
    read: pipelineWith(".pipeline/cycle.yaml"),
    sample: { cycle: { number: 3, id: "C3", context_sources: ["audit", "explore:E1", ".pipeline/cycle.yaml"] } },
  },
  "p0-configure.yaml": {
    read: pipelineWith(".plan-state/p0-configure.yaml"),
    sample: { p0_configure: { decisions: { acceptance_mode: { value: "confirm", source: "user" } } } },
  },
  patch: { read: pipelineWith(".pipeline/patches/P1.md"), sample: "# P1\n\n- **Status**: open\n" },
  "feature-queue.yaml": {
    read: (text) => parseQueue(text, "feature-queue.yaml"),
    sample: {
      version: 1,
      defaults: { failure_policy: "retry", auto_chain: true },
      features: [
        { id: "F001", title: "Export", priority: 10, status: "done", milestones: ["M1", { id: "M2", status: "done" }] },
        { id: "F002", title: "Import", depends_on: ["F001"], verification: { method: "Run it" } },
      ],
    },
  },
  "merged YAML": {
    read: (text) => mergeYaml(text, { cycle: { id: "C2" }, entries: [{ id: "b", note: "New" }] }, "log.yaml"),
    sample: "# The log\ncycle: &cycle\n  id: 'C1'\nlast: *cycle\nentries:\n  - id: a # first\n    note: Old\n# End\n",
  },
  "reply as data": {
    read: (text) => readReply({ text: "", output: parseYaml(text, "reply").value }, Reply),
    sample: { outcome: "done", summary: null, findings: ["Slow", { file: "a.ts", line: null }], meta: { tries: 1 } },
  },
  "reply as text": {
    read: (text) => readReply({ text }, Reply),
    sample: 'I keep `{"a": ...}`.\n```json\n{"outcome": "done", "findings": [{"file": "a.ts", "line": null}]}\n```\n',
  },
} satisfies Record<string, Reader>;

export const textOf = (sample: unknown): string =>
  typeof sample === "string" ? sample : JSON.stringify(sample, null, 1);
