import { z } from "zod";
import { bullets, codeBlock, markdownCode, paragraphs, section } from "../../base/markdown.ts";
import { isInsideProject, normalizePath } from "../../base/paths.ts";
import { listOf, Strings } from "../../base/schemas.ts";
import { sessionFolder, sessionId } from "../../base/session-id.ts";
import { all } from "../../kernel/group.ts";
import { effect, type Job } from "../../kernel/job.ts";
import { definePhase } from "../../kernel/phase.ts";
import { message } from "../../messages/message.ts";
import { notify } from "../../session/notice.ts";
import { requireReply } from "../../workers/ask-worker.ts";
import { kinds, rateComplexity, reaches } from "./complexity.ts";
import { type ProjectSurvey, updateDesign } from "./design-record.ts";
import { extraTopics } from "./extra-topics.ts";
import { isOwnSessionFile, readSupplied } from "./supplied-context.ts";

const hints = {
  structure: "what the project is: its modules, entry points, stack and conventions",
  change: "the code that the goal would change or build on, and everything that uses that code",
  tests: "how the project is tested, built and checked, with the exact commands, and the tests near the goal",
};
type Explorer = keyof typeof hints;
const explorers = Object.keys(hints) as Explorer[];

const ExplorerReport = z.object({
  summary: z.string(),
  findings: listOf(z.object({ file: z.string(), fact: z.string() })),
  patterns: Strings,
  constraints: Strings,
  changes: Strings,
  reach: z.enum(reaches).optional(),
  kind: z.enum(kinds).optional(),
  topics: listOf(z.enum(extraTopics)),
});
export type ExplorerReport = z.infer<typeof ExplorerReport>;

const State = z.discriminatedUnion("at", [
  z.object({ at: z.enum(["find", "explore"]), theirs: z.array(z.string()) }),
  z.object({ at: z.literal("read"), folder: z.string(), files: z.array(z.string()) }),
  z.object({
    at: z.literal("confirm"),
    reports: z.array(ExplorerReport),
    supplied: z.string().optional(),
    theirs: z.array(z.string()),
  }),
]);

const look = (paths: string[]) => effect("look", () => ({ paths }));

const exploration = definePhase({
  name: "exploration",
  state: State,
  result: z.null(),
  next(state, { go, done, session }) {
    const { id, goal } = session;
    switch (state.at) {
      case "find": {
        // A new session never takes a folder that exists, so one that was prepared for the goal lies beside its own.
        const folders = [...new Set([id, sessionId(goal)])].map(sessionFolder);
        return all(folders, contextFilesIn).map((found) => {
          const index = found.findIndex((files) => files.length > 0);
          const [folder, files] = [folders[index], found[index]];
          return go(folder && files ? { at: "read", folder, files } : { at: "explore", theirs: [] });
        });
      }

      case "read": {
        const { folder, files } = state;
        return look(files.map((file) => `${folder}/${file}`)).map((texts) => {
          const { report, text, unreadable } = readSupplied(files, texts);
          const theirs = folder === sessionFolder(id) ? files : [];
          const warnings = unreadable.map((file) =>
            notify(message("design-context-unreadable", { path: `${folder}/${file}` })),
          );
          if (!text) return go({ at: "explore", theirs }, ...warnings);
          const used = notify(message("design-context-used", { folder }));
          return go({ at: "confirm", reports: [report], supplied: text, theirs }, ...warnings, used);
        });
      }

      case "explore":
        return all(explorers, (explorer) =>
          requireReply({ role: "explore", brief: () => explorerBrief(goal, explorer), output: ExplorerReport }),
        ).map((reports) => go({ at: "confirm", reports, theirs: state.theirs }));

      case "confirm": {
        const cited = state.reports.flatMap(({ findings = [] }) => findings.map(({ file }) => normalizePath(file)));
        const files = [...new Set(cited)].filter(isInsideProject);
        return effect("look", () => ({ paths: files, skipText: true })).map((entries) => {
          const existing = files.filter((_, index) => typeof entries[index] === "string");
          const found = gather(state, new Set(existing));
          const { complexity } = found;
          return done(null, updateDesign({ exploration: found }), notify(message("design-complexity", { complexity })));
        });
      }
    }
  },
});

/** Stores what is known of the project: from a person's context files if there are any, or else from explorers. */
export function exploreProject(): Job<null> {
  return exploration({ at: "find", theirs: [] });
}

/** The context files in a folder. Those of an earlier design session are ignored, since they are out of date. */
function contextFilesIn(folder: string): Job<string[]> {
  return look(["session.json", "context.json", "exploration"].map((name) => `${folder}/${name}`)).map(
    ([session, context, names]) => {
      if (isOwnSessionFile(session)) return [];
      const notes = Array.isArray(names) ? names.filter((name) => /^[^.].*\.md$/i.test(name)) : [];
      const files = [...(context === null ? [] : ["context.json"]), ...notes.map((name) => `exploration/${name}`)];
      return files.length > 0 && session !== null ? ["session.json", ...files] : files;
    },
  );
}

function gather(
  { reports, supplied, theirs }: Pick<ProjectSurvey, "supplied" | "theirs"> & { reports: ExplorerReport[] },
  existing: Set<string>,
): ProjectSurvey {
  const findings = reports
    .flatMap((report, by) => (report.findings ?? []).map(({ file, fact }) => ({ by, file: normalizePath(file), fact })))
    .filter(({ file, fact }) => existing.has(file) && fact.trim())
    .map((finding, index) => ({ id: `F${index + 1}`, ...finding }));
  const each = (field: "patterns" | "constraints" | "changes" | "topics") => [
    ...new Set(reports.flatMap((report) => report[field] ?? [])),
  ];
  const changes = new Set(each("changes").map(normalizePath)).size;
  return {
    explorers: (supplied ? [] : explorers).map((id, index) => ({
      ...{ id, hint: hints[id], file: `exploration/${id}.md`, summary: reports[index]?.summary ?? "" },
      findings: findings.filter(({ by }) => by === index).map((finding) => finding.id),
    })),
    findings: findings.map(({ id, file, fact }) => ({ id, file, fact })),
    patterns: each("patterns"),
    constraints: each("constraints"),
    supplied,
    theirs,
    complexity: rateComplexity(changes, reports),
    topics: reports.some(({ topics }) => topics) ? each("topics") : undefined,
  };
}

/** For the briefs of later workers. */
export function describeExploration({ explorers, findings, patterns, constraints, supplied }: ProjectSurvey): string {
  return paragraphs(
    section("What explorers of the project report", bullets(explorers.map(({ summary }) => summary))),
    section("Context that the person supplied", supplied && codeBlock(supplied)),
    section("Findings", !supplied && bullets(findings.map(({ file, fact }) => `${markdownCode(file)}: ${fact}`))),
    section("The project's patterns", bullets(patterns)),
    section("Constraints", bullets(constraints)),
  );
}

function explorerBrief(goal: string, explorer: Explorer): string {
  return paragraphs(
    `Explore this project for someone who will design the work for the goal below. Change nothing, and design nothing. Others cover the rest, so look only at ${hints[explorer]}.`,
    section("Goal", goal),
    section(
      "What to reply",
      bullets([
        "`summary`: a few sentences.",
        "`findings`: up to 10 facts that bear on the design, each in one sentence, with the `file` that shows it, relative to the project. A finding whose file does not exist is dropped. An empty project has none.",
        "`patterns` that new code should follow, and `constraints` that it must respect.",
        explorer === "change"
          ? [
              "`changes`: the files that the goal would most likely add or change. `reach`: how far the change is felt beyond them: `none`, one `module`, several `modules`, or the whole `system`. `kind`: what the goal asks for: a `tweak` (a fix or a small addition), a new `feature`, a `restructuring` of existing code, or a `migration` or rewrite.",
              `\`topics\`: whichever of ${extraTopics.join(", ")} the goal itself is about, or \`[]\`.`,
            ].join(" ")
          : "Leave out `changes`, `reach`, `kind` and `topics`.",
      ]),
    ),
  );
}
