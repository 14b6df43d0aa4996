import { PlangateError } from "@plangate/core";
import { landingTable, type Reader, taskTable } from "@plangate/core/internal";
import { head } from "../repository/branches.ts";
import { openContext, type RepositoryOptions } from "../repository/context.ts";
import type { LocalProject } from "./project.ts";

/**
 * State that the user keeps can reach a clone that lacks the session's commits, where finished tasks would count as
 * done with their work missing. The clone that made them is known by its private ref.
 */
export async function requireLandedWork(
  project: LocalProject,
  records: Reader,
  options: RepositoryOptions,
): Promise<void> {
  const landing = records.get(landingTable);
  if (!project.git || project.home !== undefined || !landing) return;
  if (!records.all(taskTable).some(({ status, commit }) => status === "completed" && commit)) return;
  const context = await openContext(options);
  if (await context.objects.resolve(context.ref("tip"))) return;
  if (await context.objects.isAncestor(landing.tip, await head(context, landing))) return;
  const problem = `This clone lacks the work that session ${options.session} has finished (commit ${landing.tip}).`;
  const next = `Go on in the clone where it ran, or fetch ${landing.branch ?? "that commit"} from there as a local branch.`;
  throw new PlangateError("invalid-usage", `${problem} ${next}`);
}
