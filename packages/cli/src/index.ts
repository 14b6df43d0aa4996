export type { CliOptions, Environment, Output } from "./invocation.ts";
export { main } from "./main.ts";
export { runCli } from "./run-cli.ts";
