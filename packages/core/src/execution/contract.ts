import { z } from "zod";
import { bullets, paragraphs, section } from "../base/markdown.ts";
import { Words } from "../base/schemas.ts";
import type { ExecutionRole } from "../evidence/separation.ts";
import type { Task } from "../plan/plan.ts";
import { renderCommand } from "../plan/render-command.ts";
import type { Settings } from "../settings/settings.ts";

/** The real test that the person agreed to. A task carries it as `meta.contract`. */
export const VerificationContract = z.object({
  method: Words.describe("How the result is tested for real: what to run"),
  scenario: Words.describe("The real situation that the test goes through"),
  passSignal: Words.describe("What can be seen when it succeeds"),
  validator: Words.describe("Who checks it, other than whoever wrote the code"),
  rejectPseudoTests: z.boolean().default(true).describe("Whether a mock or stub in place of the scenario is refused"),
  command: Words.optional().describe("One shell command that carries out the method, from the project's root"),
  prints: Words.optional().describe("Exact text that the command must print, where its exit code is not the signal"),
  human: z
    .boolean()
    .optional()
    .describe("True if the validator is a person, who is then asked, after any command has passed"),
});
export type VerificationContract = z.infer<typeof VerificationContract>;

/** As the `.pipeline/` files spell it. */
export function contractData(contract: VerificationContract) {
  const { method, scenario, passSignal, validator, rejectPseudoTests, command, prints, human } = contract;
  return {
    ...{ method, scenario, pass_signal: passSignal, independent_validator: validator, command, prints, human },
    audit_policy: { reject_pseudo_tests: rejectPseudoTests },
  };
}

const duties: Record<ExecutionRole, string> = {
  test: "Test this task's part of the scenario by this method, and assert the signal.",
  implement: "Make this task's part of the scenario really work. You do not validate your own work.",
  audit: "Check that this task's part of the scenario was tested by this method, and that the runs show the signal.",
};

const standIn = "a mock, stub or canned output that stands in for the agreed scenario";

/** With separation off there is no audit to check a contract, so the runner does. */
export function contractUnder(contract: VerificationContract, { separation }: Settings): VerificationContract {
  const isAudit = !contract.human && /audit|审计|감사/i.test(contract.validator);
  return separation === "off" && isAudit ? { ...contract, validator: "The runner" } : contract;
}

/** The task's contract, if it has one, as it holds under these settings. */
export function contractOf({ meta }: Task, settings: Settings): VerificationContract | undefined {
  const contract = VerificationContract.safeParse(meta.contract).data;
  return contract && contractUnder(contract, settings);
}

/** What a worker is told of the task's contract. Empty if it has none. */
export function contractSection(task: Task, role: ExecutionRole, settings: Settings): string {
  const contract = contractOf(task, settings);
  if (!contract) return "";
  const { command: run, prints } = contract;
  const refusal =
    role === "audit"
      ? `Reply \`insufficient\` to ${standIn}, even if every command passes.`
      : `${settings.separation === "off" ? "Do not use" : "The audit turns down"} ${standIn}. If the real one is out of reach, reply \`blocked\`.`;
  return section(
    "The agreed real test",
    paragraphs(
      bullets([
        `Method: ${contract.method}`,
        `Scenario: ${contract.scenario}`,
        `Signal of success: ${contract.passSignal}`,
        `Checked by: ${contract.validator}`,
      ]),
      run &&
        `After the feature's last milestone, the runner runs ${renderCommand({ run, prints })}. It need not pass sooner.`,
      duties[role],
      contract.rejectPseudoTests ? refusal : "The person accepts a stand-in, such as a mock, for this scenario.",
    ),
  );
}
