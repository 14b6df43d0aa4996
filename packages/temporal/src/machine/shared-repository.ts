import { PlangateError } from "@plangate/core";
import { quote, type Repository } from "@plangate/core/internal";
import type { Remote } from "../remote.ts";

/**
 * One machine's repository port, adapted to share a session with other machines: it receives the commits that it is
 * given, shares those that it makes, and keeps branches on the remote.
 */
export function sharedRepository(local: Repository, remote: Remote, session: string): Repository {
  const receive = (...commits: string[]) => remote.receive(session, ...commits);
  return {
    async inspect(input, signal) {
      const position = await remote.catchUp();
      const { instructions, log, checks, tests } = await local.inspect(input, signal);
      // Uncommitted files and their times are one machine's, and no worker sees them.
      return { git: true, ...position, dirty: [], instructions, log, checks, tests };
    },

    async openBranch({ strategy, branch, from }) {
      if (strategy === "current" || branch === null) return {};
      await receive(from);
      const made = await remote.advance(branch, "", from);
      if (made === "diverged") return { refused: `The remote has a branch ${quote(branch)} already.` };
      return made === "moved" ? {} : made;
    },

    async head({ branch }) {
      const head = (await remote.branches()).get(branch ?? "");
      if (head) return head;
      const problem = `The branch ${quote(branch ?? "")} is gone from the remote.`;
      throw new PlangateError("git-failed", `${problem} Push it again, then resume.`);
    },

    async publish({ branch, from, commit }) {
      await receive(commit);
      return remote.advance(branch ?? "", from, commit);
    },

    diff: (input, signal) => receive(input.from, input.to).then(() => local.diff(input, signal)),
    read: (input, signal) => receive(input.commit).then(() => local.read(input, signal)),

    async restore(input, signal) {
      await receive(input.commit, input.from);
      const restored = await local.restore(input, signal);
      await remote.share(session, restored, input.commit);
      return restored;
    },

    async run(input, signal) {
      await receive(input.commit, ...(input.since ?? []), ...(input.testsAlone ? [input.testsAlone] : []));
      const run = await local.run(input, signal);
      await remote.share(session, run.commit, input.commit);
      return run;
    },

    async merge(input, signal) {
      await receive(input.base, input.commit, input.onto, input.hooks?.from ?? input.onto);
      const merged = await local.merge(input, signal);
      if ("commit" in merged) await remote.share(session, merged.commit, input.onto);
      return merged;
    },
  };
}
