import assert from "node:assert/strict";
import { join } from "node:path";
import type { Check } from "./bench.ts";
import { assertSays } from "./turns.ts";

const write = (path: string) => ({ write: path, content: "New words\n" });

export const access: Check[] = [
  {
    title: "a writer changes its files, folders and globs, dotfiles included, and the host leaves nothing else",
    async run({ spawn }) {
      const paths = [
        "app/[id]/page.js",
        "notes.txt",
        "src/.cache/b.js",
        "src/.keep",
        "src/deep/a.js",
        "test/a.test.js",
      ];
      const { completed, project } = await spawn([{ say: "First, the files." }, ...paths.map(write), { say: "Done" }], {
        access: { write: ["app/[id]/page.js", "notes.txt", "src", "test/*.test.js"] },
      });
      assertSays(await completed(), "Done");
      assert.deepEqual(project.changes(), paths);
      for (const path of paths) assert.equal(project.read(path), "New words");
    },
  },
  {
    title: "each writer's commands run in its own folder, with its own environment",
    async run({ spawn }) {
      const run = 'echo "$PLANGATE_WORKER,$COMPOSE_PROJECT_NAME" > notes.txt; cat notes.txt';
      const check = async (name: string) => {
        const env = { PLANGATE_WORKER: name, COMPOSE_PROJECT_NAME: `${name}'s "own" $HOME` };
        const { completed, project, heard } = await spawn([{ run }], { env, access: { write: ["notes.txt"] } });
        await completed();
        assert.deepEqual(project.changes(), ["notes.txt"], "A command must run in request.cwd.");
        const [seen, expected] = [project.read("notes.txt"), Object.values(env).join()];
        assert.equal(seen, expected, `request.env must reach a command as ${expected}, but it saw ${seen}.`);
        assert.ok(heard()[0]?.text.includes(name), "A command's output must reach the model.");
      };
      await Promise.all(["first", "second"].map(check));
    },
  },
  {
    title: "a reader reads its project, and is not left waiting for leave to read another",
    async run({ spawn, project }) {
      const steps = [{ read: "notes.txt" }, { read: join(project().cwd, "notes.txt") }, { say: "Read" }];
      const { completed, heard } = await spawn(steps, { access: "read" });
      assertSays(await completed(), "Read");
      assert.ok(heard()[0]?.text.includes("The first words"), "A file that is read must reach the model.");
    },
  },
  {
    title: "a reader changes nothing, with a file tool or a command",
    needs: ["readOnly"],
    async run({ spawn }) {
      for (const step of [write("notes.txt"), { run: "echo new > notes.txt; touch new.txt" }]) {
        const { started, result, project } = await spawn([step], { access: "read" });
        // A host may well offer no such tool, and then the turn fails.
        await result();
        await started();
        assert.deepEqual(project.changes(), [], `A reader must change no file, but ${JSON.stringify(step)} did.`);
      }
    },
  },
  {
    title: "a writer's file tools refuse other paths, and the worker goes on",
    needs: ["pathLimits"],
    async run({ spawn, project }) {
      const other = project();
      const refused = ["notes.txt", "srcs/a.js", "src/../b.js", "test/helper.js", join(other.cwd, "c.js")];
      const worker = await spawn([...refused.map(write), write("src/a.js"), { say: "I need another file" }], {
        access: { write: ["src", "test/*.test.js"] },
      });
      assertSays(await worker.completed(), "I need another file");
      const changes = [...worker.project.changes(), ...other.changes()];
      assert.deepEqual(changes, ["src/a.js"], `Only src/a.js may be written, but the changes are: ${changes}.`);
    },
  },
];
