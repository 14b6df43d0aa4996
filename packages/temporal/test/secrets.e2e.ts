import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { connect, createCodec, startWorker } from "@plangate/temporal";
import { test } from "vitest";
import { bundle, createProject, direct, historiesOf, startServer, takeFirst } from "./support.ts";
import { workers } from "./workers.js";

type Payload = Parameters<ReturnType<typeof createCodec>["decode"]>[0][number];

function payloadsIn(data: unknown): Payload[] {
  if (typeof data !== "object" || data === null || data instanceof Uint8Array) return [];
  return "metadata" in data && "data" in data ? [data as Payload] : Object.values(data).flatMap(payloadsIn);
}

test("a machine's secrets reach neither Temporal's history nor the remote", async ({ expect, onTestFinished }) => {
  const server = await startServer();
  onTestFinished(server.kill);
  const check = '. ./local.env; echo "saw $SHOP_TOKEN and $PARTNER"';
  const project = createProject(server.address, { ".gitignore": "local.env\n", "check.sh": check });
  const repository = project.clone();
  writeFileSync(join(repository, "local.env"), "PARTNER=quince-harbour-meadow\n");
  const env = { ...process.env, SHOP_TOKEN: "plum-orchard-lantern" };
  const adapter = workers({ implement: () => ({ reply: { outcome: "done", summary: `Used ${env.SHOP_TOKEN}` } }) });
  const machine = await startWorker({ ...project.cluster, repository, adapter, bundle, env });
  const client = await connect(project.cluster);
  onTestFinished(() => client.close().then(machine.stop));

  const plan = { goal: "Use API_KEY=abc", tasks: [{ ...direct("one"), verify: "sh check.sh" }] };
  const report = await client.startRun({ plan, copy: ["local.env"], ask: takeFirst }).outcome;
  expect(report).toMatchObject({ status: "completed", session: "WFS-use-api-key-hidden" });
  const payloads = await createCodec(project.cluster).decode(payloadsIn(await historiesOf(project, report.session)));
  const history = payloads.map(({ data }) => Buffer.from(data ?? []).toString()).join("\n");
  const messages = project.git("log", "--all", "--format=%B");
  expect(history).toContain("saw (hidden) and (hidden)");
  expect(messages).toContain("Used (hidden)");
  expect(history + messages).not.toMatch(/orchard|harbour/);
});
