import type { CommandResult } from "../ports/repository.ts";
import { gathered } from "./ecosystems/index.ts";
import { isMissingRunner } from "./failures.ts";

/** What a command needs of the machine, and does not find. */
export interface Lack {
  kind: "tool" | "file" | "variable" | "service" | "isolation";
  /** Empty if the output does not tell. */
  name: string;
}

const noVariable = gathered("noVariable");
const noService =
  /^.*(?:ECONNREFUSED|[Cc]onnection refused|[Cc](?:ould not|an't|annot|ouldn't) connect to (?:the Docker daemon|(?:local )?(?:MySQL )?server)|Can't reach database server).*/m;
const address = /(?:localhost|\d+(?:\.\d+){3}|::1\]?):\d+|\bport \d+|Docker/;

export function cannotStart(result: CommandResult): boolean {
  return result.outcome === "not-found" || (!result.tests?.failed && isMissingRunner(result));
}

/** A suite that is only partly red has what it needs to judge work. */
export function passedNothing({ outcome, tests }: CommandResult): boolean {
  return outcome !== "passed" && !tests?.passed;
}

/** What a failure seems to be for want of. */
export function lackOf(result: CommandResult): Lack | undefined {
  if (result.outside) return { kind: "isolation", name: result.outside };
  if (result.outcome === "passed" || result.outcome === "setup-failed") return undefined;
  if (result.uncopied) return { kind: "file", name: result.uncopied };
  if (cannotStart(result)) return { kind: "tool", name: "" };
  // A runner's output also quotes source, and the names of tests.
  const messages = result.tests?.failing.first.flatMap(({ name, message }) => (name && message) || []) ?? [];
  const text =
    messages.length > 0
      ? messages.filter((each) => !/^(?:\w*Assert|assert |Error: expect\()/.test(each)).join("\n")
      : result.tail;
  const variable = noVariable.flatMap((pattern) => pattern.exec(text)?.slice(1) ?? []).find(Boolean);
  if (variable) return { kind: "variable", name: variable };
  const refusal = noService.exec(text)?.[0];
  return refusal === undefined ? undefined : { kind: "service", name: address.exec(refusal)?.[0] ?? "" };
}
