import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

/**
 * Bundles the code that runs in Temporal's sandbox, for `startWorker`. It takes some seconds, so keep the result.
 * `path` names a module that exports your own `plangateSession`; without it, the bundle has the built-in workflows.
 */
export async function bundleWorkflows(path?: string): Promise<string> {
  const { bundleWorkflowCode, DefaultLogger } = await import("@temporalio/worker");
  const { code } = await bundleWorkflowCode({
    workflowsPath: path ? resolve(path) : fileURLToPath(new URL("built-in.js", import.meta.url)),
    logger: new DefaultLogger("ERROR"),
    // The sandbox cannot load a chunk, and core imports its translations lazily.
    webpackConfigHook: (config) => ({
      ...config,
      module: { ...config.module, parser: { javascript: { dynamicImportMode: "eager" } } },
    }),
  });
  return code;
}
