import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import type { Activity, Worker, WorkerRequest, WorkerResult } from "@plangate/core";
import type { ModelStep } from "../model/script.ts";
import { bound } from "./bounds.ts";
import { type Tracked, watchProcesses } from "./processes.ts";
import { createProject, type Project } from "./project.ts";
import type { AdapterFactory, AdapterFeature, StandIns } from "./subject.ts";

/** One promise of the contract. */
export interface Check {
  title: string;
  /** The capabilities and optional methods without which it is left out. */
  needs?: AdapterFeature[];
  run(bench: Bench): Promise<void>;
}

/** Thrown by a check that finds nothing to test on this adapter. */
export class LeftOut extends Error {}

export type Bench = Awaited<ReturnType<typeof openBench>>;
type Prompt = Parameters<StandIns["script"]>[0];
type Play = ModelStep[] | ((prompt: Prompt) => ModelStep[] | Promise<ModelStep[]>);
type Fields = Partial<WorkerRequest> & { project?: Project };

/** The adapter under test, behind calls that cannot hang. */
export async function openBench(create: AdapterFactory, patience: number) {
  const patiently = bound(patience);
  const promptly = bound(patience / 3);
  const plays = new Map<string, StandIns["script"]>();
  const words = new Map<string, string>();
  const open = new Set<Worker>();
  const projects: Project[] = [];
  const { adapter, model } = await patiently.within(
    "The factory must give an adapter",
    create({
      script: async (prompt) => (await entryIn(plays, prompt.brief)?.(prompt)) ?? [],
      person: (question) => entryIn(words, question) ?? "",
    }),
  );
  const processes = watchProcesses();

  function project(): Project {
    const created = createProject();
    projects.push(created);
    return created;
  }

  async function close(worker: Worker): Promise<void> {
    open.delete(worker);
    processes.running();
    await promptly.within("close must settle", adapter.close(copy(worker)));
  }

  /** Starts a writer, unless the fields say otherwise, in a project of its own, with a model that follows `play`. */
  async function spawn(play: Play, { project: place = project(), ...fields }: Fields = {}) {
    const id = `conformance-${randomUUID()}`;
    const brief = `Task: ${id}\n\n${fields.brief ?? "Follow the script."}`;
    const prompts: Prompt[] = [];
    const activities: Activity[] = [];
    const tracked: Tracked[] = [];
    plays.set(id, async (prompt) => {
      prompts.push(prompt);
      return Array.isArray(play) ? [...play] : play(prompt);
    });
    const request: WorkerRequest = {
      id,
      session: "conformance",
      role: "implement",
      cwd: place.cwd,
      access: { write: ["**"] },
      env: { PLANGATE_WORKER: id },
      ask: async () => undefined,
      report: (activity) => void activities.push(activity),
      track: (process) => void tracked.push(...processes.track(process)),
      ...fields,
      brief,
    };
    const worker = await patiently.within("spawn must settle while the worker is at work", adapter.spawn(request));
    open.add(worker);

    const wait = (signal: AbortSignal = new AbortController().signal) => adapter.wait(copy(worker), { signal });
    const result = () => patiently.within("wait must settle when the turn ends", wait());
    return {
      ...{ worker, project: place, brief, prompts, activities, tracked, wait, result },
      completed: async () => completed(await result()),
      started: () => patiently.until("The brief must reach the model", () => prompts.length > 0),
      send: (message: string) => patiently.within("send must settle", adapter.send?.(copy(worker), message)),
      steer: (message: string) =>
        patiently.within("steer must settle before the model answers", adapter.steer?.(copy(worker), message)),
      close: () => close(worker),
      /** What the host told the model about each step. */
      heard: () => model.turns.filter((turn) => turn.brief.includes(id)).flatMap(({ results }) => results),
    };
  }

  return {
    ...{ adapter, model, patiently, promptly, processes, project, spawn },
    /** What the person says to the question that holds each text. */
    words,
    async dispose(): Promise<void> {
      processes.running();
      await promptly.within("dispose must settle", adapter.dispose?.());
    },
    /** Closes what a test left open, and removes its projects. */
    async clear(): Promise<void> {
      try {
        await Promise.all([...open].map(close));
      } finally {
        plays.clear();
        words.clear();
        for (const place of projects.splice(0)) place.remove();
      }
    },
  };
}

function completed(result: WorkerResult) {
  assert.ok(result.status === "completed", `The turn must complete, but it gave ${JSON.stringify(result)}.`);
  return result;
}

/** An adapter gets its workers back as JSON, never as the same object. */
const copy = (worker: Worker): Worker => JSON.parse(JSON.stringify(worker));

function entryIn<Value>(entries: Map<string, Value>, text: string): Value | undefined {
  return [...entries].find(([key]) => text.includes(key))?.[1];
}
