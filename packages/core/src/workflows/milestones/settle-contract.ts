import { VerificationContract } from "../../execution/contract.ts";
import type { RealTest } from "../../plan/real-test.ts";
import type { Feature } from "../../queue/queue.ts";

/** Commands that pass whatever was built. */
export const idle = /^\s*(?:true|:|exit 0|(?:echo|printf)\b[^;&|]*)\s*$/;
const machine = /\b(?:audit(?:or)?|worker|agent|runner|plangate|CI)\b/i;
/** Starts with a program's name or path, and has none of a sentence's small words. */
const commandLike = /^(?!.*\s(?:a|an|the|and|then|that|with|by|in|on|to)\s)[a-z./][ -~]*$/;

export const commandRule =
  "In `verification`, a program runs `command` from the project's root when the feature is finished. It must end by itself, and exit with 0 only if the test passes. Where the signal is something that it prints, give that exact text as `prints`. Set `human` to true if a person is the validator, or if no command can carry the test out, and otherwise to false.";

/** Whether a contract says how it is carried out, and not only in words. */
export function isSettled({ command, human }: Partial<VerificationContract>): boolean {
  return human === true || (command !== undefined && !idle.test(command));
}

/** The parts of the real test that a feature has filled in. */
function agreedParts({ verification }: Feature): Partial<VerificationContract> {
  const parts = typeof verification === "object" ? Object.entries(verification) : [];
  return Object.fromEntries(parts.filter(([, value]) => value !== "" && value !== undefined));
}

/**
 * A feature's whole contract. What was agreed stands, and the planner fills the gaps. Only in answer to a person's
 * `feedback` does it replace a command. A feature that is to be built, and has no command, is left to a person.
 */
export function settleContract(
  feature: Feature,
  sources: { proposed: VerificationContract | undefined; earlier: unknown; feedback: boolean; isAnalysis: boolean },
): VerificationContract | undefined {
  const { proposed, feedback, isAnalysis } = sources;
  const [agreed, earlier] = [agreedParts(feature), VerificationContract.safeParse(sources.earlier).data];
  const contract = VerificationContract.safeParse({ ...earlier, ...proposed, ...agreed }).data;
  if (!contract) return undefined;
  const settled = [feedback && proposed, earlier, agreed, proposed].find((each) => each && isSettled(each)) || {};
  const { method, validator } = contract;
  const namesPerson = agreed.human ?? (agreed.validator !== undefined && !machine.test(validator));
  const isHuman = namesPerson || (settled.human ?? contract.human ?? !machine.test(validator));
  const stated = settled.command ?? (!isHuman && !isAnalysis && commandLike.test(method) ? method : undefined);
  const command = stated === undefined || idle.test(stated) ? undefined : stated;
  return { ...contract, command, prints: command && settled.prints, human: isHuman || (!command && !isAnalysis) };
}

export function realTestFor({ command, prints, human, validator }: VerificationContract): RealTest {
  return { ...(command && { command: { run: command, ...(prints && { prints }) } }), ...(human && { validator }) };
}
