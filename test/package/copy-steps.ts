import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readSources } from "../layers.ts";
import { checkout } from "./installation.ts";

/** Copies the `steps` workflow as a user would: whatever it imports from outside its folder comes from `plangate/core`. */
export function copySteps(folder: string, planted = ""): void {
  const sources = readSources(join(checkout, "packages/core/src/workflows/steps"));
  sources["step-workflow.ts"] += planted;
  mkdirSync(folder);
  for (const [file, text] of Object.entries(sources))
    writeFileSync(join(folder, file), text.replace(/"\.\.\/[^"]*\.ts"/g, '"plangate/core"'));
}
