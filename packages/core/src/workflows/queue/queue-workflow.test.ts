import { simulate } from "@plangate/testing";
import { expect, test } from "vitest";
import { parseQueue } from "../../formats.ts";
import { queueWorkflow } from "../../index.ts";
import { queuePath } from "../../queue/queue-store.ts";

const request = { workflow: queueWorkflow(), goal: "CSV export" };

test("the first feature makes the queue, with the settings' defaults, once a person agrees", async () => {
  const asked = await simulate({ ...request, yes: true, milestones: { defaultGate: "confirm" } });
  expect([asked.status, asked.projectFiles]).toEqual(["waiting", {}]);
  const { status, projectFiles } = await asked.resume({ answers: { "queue-edit": "apply" } });
  expect(status).toBe("completed");
  expect(parseQueue(projectFiles[queuePath] ?? "", queuePath)?.features).toMatchObject([
    { id: "F001", title: "CSV export", gate: "confirm" },
  ]);
});

test("a request that changes nothing asks nothing", async () => {
  const files = { [queuePath]: "features: [{ id: F001, title: Export, gate: confirm }]\n" };
  const roles = { queue: { reply: { operation: { type: "pause", id: "F001" } } } };
  const { status, notices, projectFiles } = await simulate({ ...request, files, roles });
  expect([status, notices, projectFiles]).toEqual(["completed", ["The queue is like that already."], files]);
});

test("the change and the queue are shown in the person's language, and a title stays text", async () => {
  const [{ body }] = (await simulate({ ...request, goal: "a | b", language: "pt-BR" })).questions;
  expect(body).toMatch(
    /^## A alteração\n\n\| Funcionalidade .*## A fila depois dela\n\n\| ID +\| Estado .* a \\\| b \|$/s,
  );
});
