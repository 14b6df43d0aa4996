import type { Job } from "../kernel/job.ts";
import type { Text } from "../messages/message.ts";
import type { Decision, GateOption } from "../ports/gate-state.ts";
import { type GateRequest, gate } from "./gate.ts";
import { type OptionId, option, textOption } from "./option.ts";

interface ProposalRequest<Kind extends string> extends Pick<GateRequest<string>, "text" | "body" | "subject"> {
  kind: Kind;
  /** The ids of the options that accept the proposal, ask for a change, and cancel. */
  options: [accept: OptionId<Kind> & string, adjust: OptionId<Kind> & string, cancel: OptionId<Kind> & string];
  /** In place of the catalogue's label for cancelling. */
  cancelLabel?: Text | undefined;
  /** Whether a run with `yes` accepts it. */
  unattended: boolean;
}

/** Shows a proposal, and asks whether to accept, adjust or cancel it. With `adjust`, `text` says what to change. */
export function proposalGate<Kind extends string>({
  options: [accept, adjust, cancel],
  cancelLabel,
  unattended,
  ...request
}: ProposalRequest<Kind>): Job<Decision<"accept" | "adjust" | "cancel">> {
  const { kind } = request;
  return gate<GateOption>({
    ...request,
    options: [
      option(kind, accept, "go"),
      textOption(kind, adjust),
      { ...option(kind, cancel, "stop"), ...(cancelLabel && { label: cancelLabel }) },
    ],
    yes: unattended ? accept : undefined,
  }).map(({ value, ...decision }) => ({
    ...decision,
    value: value === accept ? "accept" : value === adjust ? "adjust" : "cancel",
  }));
}
