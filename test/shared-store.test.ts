import { renameSync } from "node:fs";
import { join } from "node:path";
import { memoryStore, type Store } from "@plangate/core";
import { answer, cancelSession, finishSession, readSession, type StartOptions } from "@plangate/runtime";
import { describe, expect, test } from "vitest";
import { direct, openProject, planOf, shell, workers, write } from "./support.ts";

const files = { "plan.json": JSON.stringify(planOf(direct("a"))) };
const refusal = { code: "invalid-usage", message: expect.stringContaining("belongs to") };
const commit = (name: string) => `git add -A; git commit -q --allow-empty -m ${name}`;
const repository = (name: string) => `git init -q; ${commit(name)}`;

/** Stores sessions as the first release did, with no word of their project. */
function asReleased(store: Store): Store {
  return {
    ...store,
    append(session, { records: { identity: _, ...records }, ...commit }) {
      return store.append(session, { ...commit, records });
    },
  };
}

/** Folders in one home that keep their sessions in one place. */
async function open(kind: "store" | "stateDirectory" = "store") {
  const { home, run, resume } = await openProject({ git: false, files: {} });
  const store = memoryStore();
  const shared = { ...(kind === "store" ? { store } : { stateDirectory: join(home, "state") }) };
  const quick = { ...shared, separation: "off", ask: () => undefined } as const;
  return {
    ...{ home, store, shared },
    /** A folder that holds the plan, after the script has run in it. */
    folder(name: string, script = "true"): string {
      write(join(home, name), files);
      shell(join(home, name), script);
      return join(home, name);
    },
    clone(name: string, from: string, flags = ""): string {
      shell(home, `git clone -q ${flags} '${from}' ${name}`);
      return join(home, name);
    },
    /** A session that is approved, and has run no task. */
    async approve(cwd: string, more: StartOptions = {}): Promise<string> {
      const { session, questions } = await run({ ...quick, cwd, plan: "plan.json", ...more });
      await answer({ ...shared, ...more, cwd, session, question: questions[0]?.id ?? "", value: "approve" });
      return session;
    },
    async expectRuns(cwd: string, session: string, more: StartOptions = {}): Promise<void> {
      expect(await resume({ ...quick, cwd, ...more })).toMatchObject({ session, status: "completed" });
    },
    async expectApart(cwd: string, session: string): Promise<void> {
      const adapter = workers();
      await expect(resume({ ...quick, cwd, adapter, session })).rejects.toMatchObject(refusal);
      await expect(resume({ ...quick, cwd, adapter })).rejects.toMatchObject({ code: "unknown-session" });
      await expect(cancelSession({ ...shared, cwd })).rejects.toMatchObject({ code: "unknown-session" });
      const own = await run({ ...quick, cwd, adapter, plan: "plan.json" });
      expect(own).toMatchObject({ approvedBy: null, questions: [{ kind: "approval" }] });
      expect([own.session === session, adapter.requests]).toEqual([false, []]);
    },
  };
}

describe("a plan that is approved for one project does not run in", () => {
  test.each(["store", "stateDirectory"] as const)("another repository with the same %s", async (kind) => {
    const { folder, approve, expectApart, expectRuns, shared } = await open(kind);
    const [first, second] = [folder("first", repository("First")), folder("second", repository("Second"))];
    const session = await approve(first);
    await expectApart(second, session);
    await expectRuns(first, session);
    await expect(finishSession({ ...shared, cwd: second, session })).rejects.toMatchObject(refusal);
    expect(await readSession({ ...shared, cwd: second, session })).toMatchObject({ status: "completed" });
  });

  test("another repository that takes its place", async () => {
    const { folder, approve, expectApart } = await open();
    const session = await approve(folder("workspace", repository("First")));
    await expectApart(folder("workspace", `rm -rf .git; ${repository("Second")}`), session);
  });

  test("another repository that was made from the same template", async () => {
    const { folder, clone, approve, expectApart } = await open();
    const template = folder("template", repository("Template"));
    const [shop, blog] = ["shop", "blog"].map((name) => {
      shell(clone(name, template), `git remote set-url origin https://git.invalid/acme/${name}.git`);
      return folder(name);
    });
    await expectApart(blog ?? "", await approve(shop ?? ""));
  });

  test("another project of the same repository", async () => {
    const { folder, clone, approve, expectApart, expectRuns } = await open();
    const [web, api] = [folder("mono/web"), folder("mono/api")];
    const top = folder("mono", repository("Both"));
    const session = await approve(web);
    await expectApart(api, session);
    await expectRuns(join(clone("job", top), "web"), session);
  });

  test.each([
    ["folder outside git", "true", "true"],
    ["repository with no commit", "git init -q", repository("First")],
  ])("another %s", async (_, script, later) => {
    const { folder, approve, expectApart, expectRuns } = await open();
    const session = await approve(folder("first", script));
    await expectApart(folder("second", script), session);
    await expectRuns(folder("first", later), session);
  });
});

describe("an approved plan runs in", () => {
  test("a shallow clone at another path, whose remote is spelled in another way", async () => {
    const { folder, clone, approve, expectRuns, store } = await open();
    const origin = folder("origin", `${repository("First")}; ${commit("Second")}`);
    const planning = clone("planning", `file://${origin}`, "--depth 1");
    shell(planning, "git remote set-url origin https://job:hunter2secret@git.invalid/acme/app.git");
    const session = await approve(planning);
    expect(JSON.stringify(await store.load(session))).not.toContain("hunter2secret");

    shell(origin, `${commit("Third")}; rm -rf '${planning}'`);
    const job = clone("job", `file://${origin}`, "--depth 1");
    shell(job, "git remote set-url origin git@git.invalid:Acme/app");
    await expectRuns(job, session);
  });

  test("a shallow clone of the planning folder, once that has moved on", async () => {
    const { folder, clone, approve, expectRuns } = await open();
    const session = await approve(folder("first", repository("First")));
    await expectRuns(clone("job", `file://${folder("first", commit("Second"))}`, "--depth 1"), session);
  });

  test("its repository after a move", async () => {
    const { home, folder, approve, expectRuns } = await open();
    const session = await approve(folder("first", repository("First")));
    renameSync(join(home, "first"), join(home, "moved"));
    await expectRuns(join(home, "moved"), session);
  });

  test("a folder outside git that has moved with its state", async () => {
    const { home, folder, approve, expectRuns } = await open("stateDirectory");
    const session = await approve(folder("first"), { stateDirectory: "state" });
    renameSync(join(home, "first"), join(home, "moved"));
    await expectRuns(join(home, "moved"), session, { stateDirectory: "state" });
  });
});

describe("a session of the first release", () => {
  test("runs in a clone of its repository, and in no other", async () => {
    const { folder, clone, approve, expectApart, expectRuns, store } = await open();
    const first = folder("first", `${repository("First")}; ${commit("Second")}`);
    const session = await approve(first, { store: asReleased(store) });
    await expectApart(folder("second", repository("Other")), session);
    await expectApart(folder("plain"), session);
    await expectRuns(clone("job", `file://${first}`, "--depth 1"), session);
  });

  test("outside git, belongs to the folder that next runs it", async () => {
    const { folder, approve, expectApart, expectRuns, store } = await open();
    const session = await approve(folder("first"), { store: asReleased(store) });
    await expectRuns(folder("first"), session);
    await expectApart(folder("second"), session);
  });
});
