export type { AdapterFactory, AdapterFeature, AdapterUnderTest, StandIns } from "./conformance/subject.ts";
export { type TestAdapterOptions, type TestFunction, testAdapter } from "./conformance/test-adapter.ts";
export { type TestStoreOptions, testStore } from "./conformance/test-store.ts";
export type { Departure, Variation } from "./explorer/choices.ts";
export {
  type Counterexample,
  type Exploration,
  type ExploreOptions,
  explore,
  type Replay,
  replay,
} from "./explorer/explore.ts";
export type { Violation } from "./explorer/runner-process.ts";
export type {
  FailStep,
  ModelPrompt,
  ModelRequest,
  ModelScript,
  ModelStep,
  ModelTurn,
  ToolStep,
} from "./model/script.ts";
export { type ModelHost, type ScriptedModel, startScriptedModel } from "./model/server.ts";
export type { ScriptedTurn, Sequence, Turns, WorkerScript } from "./scripted/script.ts";
export { type ActedTurn, type ScriptedAdapter, scriptedAdapter } from "./scripted/scripted-adapter.ts";
export type { SimulatedHooks } from "./simulator/memory-repository.ts";
export type { StoppedRun } from "./simulator/run-session.ts";
export {
  type ScriptedAnswer,
  type SimulatedRun,
  type SimulateOptions,
  type Simulation,
  simulate,
} from "./simulator/simulate.ts";
