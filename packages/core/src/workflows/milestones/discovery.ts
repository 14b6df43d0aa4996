import { z } from "zod";
import { bullets, codeBlock, paragraphs, section } from "../../base/markdown.ts";
import { Words } from "../../base/schemas.ts";
import { VerificationContract } from "../../execution/contract.ts";
import type { Reader } from "../../kernel/records.ts";
import type { Session } from "../../kernel/session.ts";
import { message, render } from "../../messages/message.ts";
import { executionHints, featureGates, workflowKinds } from "../../queue/queue.ts";
import { analysisKinds } from "../../session/analysis-ledger.ts";
import type { Assignment } from "../../workers/run-worker.ts";
import { milestonesRecord, ProjectSummary, pipelineAtStart } from "./milestones-record.ts";
import { profileNames } from "./profiles.ts";
import { commandRule } from "./settle-contract.ts";

const DiscoveredFeature = z.object({
  title: Words,
  summary: Words.describe("All that is required of it"),
  category: Words.describe("The kind of task, in a word or two"),
  desiredEffect: Words.describe("What a user can do or see afterwards"),
  workflowKind: z.enum(workflowKinds).optional(),
  analysisKind: z.enum(analysisKinds).optional(),
  testProfiles: z.array(z.enum(profileNames)).default([]),
  verification: VerificationContract,
  after: z.array(z.int()).default([]).describe("In a batch: the places, from 1, of the earlier features that it needs"),
  gate: z
    .enum(featureGates)
    .optional()
    .describe("In a batch: confirm, if the person wants to be asked before it starts"),
  executionHint: z
    .enum(executionHints)
    .optional()
    .describe("Only if the person said: afk for unattended, hitl for with them, parallel or serial"),
  acceptanceBoundary: Words.optional().describe("In a batch: where it ends, and other features begin"),
});

export const Discovery = ProjectSummary.extend({ features: z.array(DiscoveredFeature) });
export type Discovery = z.infer<typeof Discovery>;

/** What `--context` brought in, for a brief. */
export function injectedContext(records: Reader): string {
  const files = (pipelineAtStart(records)?.context ?? []).flatMap(({ files }) => files);
  return paragraphs(...files.map(({ path, text }) => `${path}:\n\n${codeBlock(text)}`));
}

/** Has a worker put the interview in order, or change an `earlier` summary as the person's `feedback` says. */
export function discoveryAssignment(
  { goal, records, settings }: Session,
  { earlier, feedback }: { earlier?: Discovery | undefined; feedback?: string | undefined },
): Assignment<Discovery> {
  const { batch, workflowKind } = settings.milestones;
  const { rounds = [] } = milestonesRecord(records);
  const brief = () =>
    paragraphs(
      "Sum up what the person wants, for them to confirm. Milestones will be planned from your summary alone, so lose none of their decisions. Read the project as you need to. Change nothing, and plan no steps.",
      section("Goal", goal),
      section("Context that they supplied", injectedContext(records)),
      section("The interview", render(message("interview-summary", { rounds })).replace(/^## /gm, "### ")),
      section("Your last summary", earlier && codeBlock(JSON.stringify(earlier), "json")),
      section("What they want changed in it", feedback),
      section(
        "Rules",
        bullets([
          batch
            ? "Give one of `features` for each thing that can be delivered and accepted by itself, the most urgent first, and none before one that it needs."
            : "Give exactly one of `features`, for the whole goal.",
          "Invent no requirement. What you had to take for granted goes into `assumptions`. Only a question without whose answer the work cannot be planned goes into `missing`.",
          `\`verification\` is the real test that the person asked for. If they named none, propose one that this project can run unattended. \`validator\` is the ${settings.separation === "off" ? "runner" : "audit worker"}, unless they named someone. Set \`rejectPseudoTests\` to false only if they accept mocks.`,
          `${commandRule} If they named a command, give exactly that. Leave it to the planner if it depends on files that are yet to be planned. An analysis has none.`,
          `\`workflowKind\` is \`analysis\` for a question to investigate, with its \`analysisKind\`, and \`build\` for a change to make. An analysis delivers a ledger of experiments, not files. When in doubt, it is \`${workflowKind}\`.`,
          "A test profile makes its evidence compulsory, so give one only where it plainly fits: `webapp` for pages to be proved in a browser, `agent-service` for a service with both a user interface and a command line for agents, `research` for a measured comparison with a baseline.",
        ]),
      ),
    );

  function check({ features }: Discovery): string[] {
    const isMiscounted = batch ? features.length === 0 : features.length !== 1;
    const misplaced = features.filter(({ after }, index) => after.some((place) => place < 1 || place > index));
    return [
      ...(isMiscounted ? [`Give ${batch ? "at least" : "exactly"} one feature, not ${features.length}.`] : []),
      ...misplaced.map(({ title }) => `${title}: \`after\` may name only the places of features before it, from 1.`),
    ];
  }
  return { role: "interview", brief, output: Discovery, check };
}
