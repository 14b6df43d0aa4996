export { type AcpOptions, acp } from "./adapter.ts";
