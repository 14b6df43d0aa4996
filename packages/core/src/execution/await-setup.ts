import { z } from "zod";
import { effect, type Job, stop } from "../kernel/job.ts";
import { definePhase } from "../kernel/phase.ts";
import { message } from "../messages/message.ts";
import type { Command } from "../plan/plan.ts";
import { landingOf } from "./open-landing.ts";
import type { CommandResult } from "./repository.ts";

const State = z.discriminatedUnion("at", [
  z.object({ at: z.literal("head") }),
  z.object({ at: z.literal("run"), commit: z.string() }),
  z.object({ at: z.literal("stop"), failure: z.custom<CommandResult>() }),
]);
const Result = z.enum(["works", "waited"]);

/** A setup that fails on the branch itself is no worker's fault, so the run waits for a person to mend it. */
export function awaitSetup(commands: Command[]): Job<z.infer<typeof Result>> {
  return definePhase({
    name: "setup",
    state: State,
    result: Result,
    next(state, { go, done, session }) {
      switch (state.at) {
        case "head":
          return effect("head", () => landingOf(session.records)).map((commit) => go({ at: "run", commit }));

        case "run":
          return effect("run", () => ({ commit: state.commit, commands })).map(({ results: [failure] }) =>
            failure?.outcome === "setup-failed" ? go({ at: "stop", failure }) : done("works"),
          );

        case "stop": {
          const { command, tail } = state.failure;
          return stop("waiting", message("setup-broken", { command: command.run, tail })).map(() => done("waited"));
        }
      }
    },
  })({ at: "head" });
}
