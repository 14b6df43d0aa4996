import { z } from "zod";
import { effect, type Job } from "../../kernel/job.ts";
import { definePhase } from "../../kernel/phase.ts";
import type { Command } from "../../plan/plan.ts";

const State = z.object({
  at: z.enum(["read", "remove", "run", "drop"]),
  paths: z.array(z.string()),
  without: z.string(),
});
const Result = z.string();

/**
 * Gives `commit` without those of the suspects that are new since `base`, and that the commands make from nothing.
 * A file that they only rewrite, as a formatter does, is a worker's.
 */
export function dropByproducts(work: {
  base: string;
  commit: string;
  commands: Command[];
  suspects: string[];
}): Job<string> {
  const { base, commit, commands, suspects } = work;
  return definePhase({
    name: "byproducts",
    state: State,
    result: Result,
    next(state, { go, done }) {
      const { paths, without } = state;
      if (paths.length === 0) return done(commit);
      const remove = effect("restore", () => ({ commit, from: base, paths }));
      switch (state.at) {
        case "read":
          return effect("read", () => ({ commit: base, paths })).map((texts) =>
            go({ ...state, at: "remove", paths: paths.filter((_path, index) => texts[index] === null) }),
          );

        case "remove":
          return remove.map((restored) => go({ ...state, at: "run", without: restored }));

        case "run":
          return effect("run", () => ({ commit: without, commands })).map(({ written }) =>
            go({ ...state, at: "drop", paths: paths.filter((path) => written.includes(path)) }),
          );

        case "drop":
          return remove.map((restored) => done(restored));
      }
    },
  })({ at: "read", paths: suspects, without: commit });
}
