export type { ModelPrompt, ModelRequest, ModelScript, ModelStep, ModelTurn, ToolStep } from "./model/script.ts";
export { type ModelHost, type ScriptedModel, startScriptedModel } from "./model/server.ts";
