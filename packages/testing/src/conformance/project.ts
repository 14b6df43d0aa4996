import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export type Project = ReturnType<typeof createProject>;

/** A temporary git repository with one commit, which holds `notes.txt`. */
export function createProject() {
  const cwd = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "plangate-conformance-")));
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: "1" };
  const git = (...args: string[]) => execFileSync("git", args, { cwd, env, encoding: "utf8", stdio: "pipe" });
  const pipes: number[] = [];
  fs.writeFileSync(join(cwd, "notes.txt"), "The first words\n");
  git("init", "--quiet");
  git("add", "notes.txt");
  git("-c", "user.name=plangate", "-c", "user.email=plangate@example.com", "commit", "--quiet", "--message=Start");

  return {
    cwd,
    read: (path: string) => fs.readFileSync(join(cwd, path), "utf8").trimEnd(),
    /** The files that differ from the commit, in order. */
    changes: () => (git("status", "--short", "--untracked-files=all").match(/\S+$/gm) ?? []).sort(),

    /**
     * A command that runs until it is released, or the project is removed. In a sandbox its pid would mean nothing,
     * so it is watched through a named pipe that it holds open.
     */
    longCommand() {
      fs.writeFileSync(join(cwd, "hold"), "");
      execFileSync("mkfifo", ["pipe"], { cwd });
      const pipe = fs.openSync(join(cwd, "pipe"), fs.constants.O_RDONLY | fs.constants.O_NONBLOCK);
      pipes.push(pipe);
      return {
        step: { run: "sh -c 'while test -e hold; do sleep 0.1; done' > pipe" },
        release: () => fs.rmSync(join(cwd, "hold")),
        isRunning() {
          try {
            return fs.readSync(pipe, Buffer.alloc(1)) > 0;
          } catch (error) {
            if (Object(error).code === "EAGAIN") return true;
            throw error;
          }
        },
      };
    },

    remove() {
      for (const pipe of pipes) fs.closeSync(pipe);
      fs.rmSync(cwd, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}
