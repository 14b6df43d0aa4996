import type { Fields } from "../../base/parsed-file.ts";
import { sessionFolder } from "../../base/session-id.ts";
import { conflictsFile, contextFile, rankBrainstorm } from "../../execution/briefs/artifacts.ts";
import { itemsOf } from "../../execution/briefs/steps.ts";
import type { Task } from "../../plan/plan.ts";
import type { SessionView } from "./session-view.ts";

/** For a task with no pre-analysis of its own. It loads only documents that the session has. */
export function defaultPreAnalysis(session: SessionView, task: Task): Fields[] {
  const folder = sessionFolder(session.id);
  const load = (output: string, action: string, paths: string[], on_error: string) => {
    const commands = paths.map((path) => `Read(${path})`);
    return paths.length > 0 ? [{ step: `load_${output}`, action, commands, output_to: output, on_error }] : [];
  };
  const analyses = rankBrainstorm(folder, session.brainstorm ?? [])
    .filter(({ kind, path }) => kind === "role" && task.artifacts.some((artifact) => artifact.path === path))
    .map(({ path }) => path);
  const planning = ["planning-notes.md", ...(session.conflicts ? [conflictsFile] : [])];
  const search = session.codeIndex ? "mcp__code-index__find_files" : "Glob";
  return [
    ...load("context_package", "Load the context package", session.context ? [`${folder}/${contextFile}`] : [], "fail"),
    ...load("role_analyses", "Load the role analyses, which settle requirements", analyses, "skip_optional"),
    ...load(
      "planning_context",
      "Load the planning notes and any decisions on conflicts",
      planning.map((file) => `${folder}/${file}`),
      "fail",
    ),
    {
      step: "explore_codebase",
      action: `Explore the code around the task${session.codeIndex ? ", through the code-index MCP server" : ""}`,
      commands: [...new Set([...task.focusPaths, ...task.writes])].map(
        (path) => `${search}(pattern=${JSON.stringify(path)})`,
      ),
      output_to: "codebase_structure",
      on_error: "skip_optional",
    },
    {
      step: "locate_targets",
      action: "Use [codebase_structure] to find the files, functions and lines to change",
      output_to: "targets",
      on_error: "fail",
    },
  ];
}

/** For a task with no steps of its own. */
export function defaultSteps({ title, writes }: Task): Fields[] {
  return [
    {
      step: 1,
      title,
      description: "Implement the task with what the pre-analysis found, then check each acceptance criterion.",
      modification_points: writes,
      logic_flow: ["Implement the task", "Check the acceptance criteria"],
      depends_on: [],
      output: "implementation",
    },
  ];
}

/** For a step whose planner left these out. */
export function defaultStepDetail({ writes }: Task, { title, description }: Fields, index: number): Fields {
  return { modification_points: writes, logic_flow: itemsOf(description || title), output: `step_${index + 1}` };
}
