import type { CommandResult } from "@plangate/core/internal";
import type { Change, WorkTree } from "./work-tree.ts";

/** A folder that holds one commit, for one worker or one run of commands. */
export interface Workspace {
  top: string;
  tree: WorkTree;
  env: Record<string, string>;
  setupFailure?: CommandResult;
  /** What its borrower changed. What setup wrote counts only where `wanted` says so. */
  changes(wanted?: (path: string) => boolean): Promise<Change[]>;
  release(options: { retire: boolean }): Promise<void>;
}

export interface WorkspaceRequest {
  commit: string;
  borrower: "worker" | "runner";
  /** Whether a failed setup of this nested project matters. */
  needs(folder: string): boolean;
}

export interface Workspaces {
  borrow(request: WorkspaceRequest, signal: AbortSignal): Promise<Workspace>;
  dispose(): Promise<void>;
}
