import type { Finding, Plan } from "@plangate/core";
import { checkPlan, makesDemands, verdictOf } from "@plangate/core/checking";
import { readPlan } from "@plangate/runtime/reading";
import type { CommandOutcome, Invocation } from "../invocation.ts";
import { checkView } from "../views/check-view.ts";

export async function check(
  { place, spell, rules }: Invocation,
  path: string,
  { tag }: { tag?: string },
): Promise<CommandOutcome> {
  const { format, plan, findings: read, tag: chosen } = await readPlan(path, { ...place, tag });
  const { waves, findings: checked } = checkPlan(plan, { rules });
  const findings = [...read, ...checked, ...(plan.tasks.some(makesDemands) ? await impossibleIn(plan, place) : [])];
  const result = {
    format,
    ...(chosen !== undefined && { tag: chosen }),
    ...plan,
    waves,
    findings,
    verdict: verdictOf(findings),
  };
  return {
    exitCode: result.verdict === "BLOCK_EXECUTION" ? 1 : 0,
    json: result,
    text: (screen) =>
      checkView(screen, result, {
        path,
        cwd: place.cwd,
        spell: (...words) => spell(...words, ...(tag ? ["--tag", tag] : [])),
      }),
  };
}

async function impossibleIn(plan: Plan, { cwd = "." }: Invocation["place"]): Promise<Finding[]> {
  const [{ impossibleTasks }, { loadSettings }] = await Promise.all([
    import("@plangate/core/internal"),
    import("@plangate/runtime/internal"),
  ]);
  return impossibleTasks(plan, (await loadSettings(cwd, {})).settings);
}
