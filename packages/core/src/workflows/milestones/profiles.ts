import { z } from "zod";
import { markdownCode } from "../../base/markdown.ts";
import { normalizePath } from "../../base/paths.ts";
import type { Settings } from "../../settings/settings.ts";

export const profileNames = ["webapp", "agent-service", "research"] as const;
type Profile = (typeof profileNames)[number];

interface Need {
  name: string;
  what: string;
  /** Only this kind of source can give it. Without it, either can. */
  from?: "command" | "artifact";
}

const policies: Record<Profile, { needs: Need[]; refusal: string }> = {
  webapp: {
    needs: [
      { name: "e2e-run", what: "an end-to-end run", from: "command" },
      { name: "browser-interaction", what: "interaction with the page in a real browser", from: "command" },
      { name: "visual-proof", what: "visual proof, such as a screenshot" },
    ],
    refusal: "Unit tests alone are not enough",
  },
  "agent-service": {
    needs: [
      { name: "planned-cli", what: "a command line that an agent can use", from: "artifact" },
      { name: "shared-core", what: "one core that the command line and the user interface share", from: "artifact" },
      { name: "cli-run", what: "a run of the real command line", from: "command" },
    ],
    refusal: "No core logic is duplicated between the command line and the user interface",
  },
  research: {
    needs: [
      { name: "baseline", what: "the baseline to compare with" },
      { name: "expected-direction", what: "the direction in which the measure should move" },
      { name: "executed-script", what: "a run of the script that measures", from: "command" },
      { name: "before", what: "the measure before the change" },
      { name: "after", what: "the measure after the change" },
      { name: "delta", what: "the difference between the two measures" },
    ],
    refusal: "A diff alone, with no measurement, is not enough",
  },
};

/** Where the planner says that each piece of evidence comes from. */
export const ProfileEvidence = z.array(
  z.object({
    need: z.enum(Object.values(policies).flatMap(({ needs }) => needs.map(({ name }) => name))),
    command: z.string().optional().describe("The milestone's verify command that gives it, exactly as written there"),
    artifact: z.string().optional().describe("Or the milestone's artifact that gives it, exactly as written there"),
  }),
);
export type ProfileEvidence = z.infer<typeof ProfileEvidence>;

/** The `verify` commands and the artifacts of one milestone, or of all. */
interface Sources {
  commands: readonly string[];
  artifacts: readonly string[];
}

/** The profile that a name or an alias stands for. */
function profileNamed(name: string): Profile | undefined {
  const spelled = name.trim().toLowerCase().replaceAll("_", "-");
  if (spelled === "agent" || spelled === "service") return "agent-service";
  return profileNames.find((profile) => profile === spelled);
}

/** The configured profiles, then the inferred ones. A name that is no profile, such as a category, selects none. */
export function selectProfiles({ milestones }: Settings, inferred: readonly string[]): Profile[] {
  const { enabled, selection, compose, profiles } = milestones.testProfiles;
  if (!enabled) return [];
  const names = [...profiles, ...(selection === "auto" ? inferred : [])];
  return [...new Set(names.flatMap((name) => profileNamed(name) ?? []))].slice(0, compose ? undefined : 1);
}

/** For the planner's brief. */
export function profileRules(profiles: readonly Profile[]): string[] {
  return profiles.map((profile) => {
    const { needs, refusal } = policies[profile];
    const listed = needs.map((need) => `\`${need.name}\` (${need.what}; from ${sourceKind(need)})`);
    return `The ${profile} test profile applies. As its evidence, name what gives each of: ${listed.join(", ")}. ${refusal}.`;
  });
}

/** The evidence that the profiles need and the milestones would not give, in words for the planner. */
export function profileGaps(profiles: readonly Profile[], evidence: ProfileEvidence, sources: Sources): string[] {
  return profiles.flatMap((profile) =>
    policies[profile].needs
      .filter((need) => sourcesFor(need, evidence, sources).length === 0)
      .map((need) => {
        const named = sourcesFor({ ...need, from: undefined }, evidence).join(" or ");
        const fault = named ? `${named} is not` : "the evidence does not name";
        return `The ${profile} profile needs \`${need.name}\` (${need.what}), and ${fault} ${sourceKind(need)} of a milestone.`;
      }),
  );
}

/**
 * Acceptance criteria, by which the audit judges whether a source really gives what the planner said. With one
 * milestone's `sources`, only those that it answers for.
 */
export function profileCriteria(profiles: readonly Profile[], evidence: ProfileEvidence, sources?: Sources): string[] {
  return profiles.flatMap((profile) => {
    const { needs, refusal } = policies[profile];
    const criteria = needs.flatMap((need) =>
      sourcesFor(need, evidence, sources).map((source) => `${source} gives ${need.what}`),
    );
    return criteria.length > 0 ? [...new Set(criteria), refusal] : [];
  });
}

function sourceKind({ from }: Need): string {
  return from ? { command: "a verify command", artifact: "an artifact" }[from] : "a verify command or an artifact";
}

/** What the evidence names for a need, as code spans: those of the right kind, and among the sources if given. */
function sourcesFor({ name, from }: Need, evidence: ProfileEvidence, sources?: Sources): string[] {
  const named = (kind: "command" | "artifact", known: readonly string[] | undefined, tidy: (text: string) => string) =>
    evidence
      .flatMap((entry) => (entry.need === name && (from ?? kind) === kind && entry[kind]?.trim()) || [])
      .filter((text) => !known || known.map(tidy).includes(tidy(text)));
  return [
    ...named("command", sources?.commands, (command) => command.trim()),
    ...named("artifact", sources?.artifacts, normalizePath),
  ].map(markdownCode);
}
