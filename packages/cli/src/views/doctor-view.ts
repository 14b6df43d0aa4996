import type { Capabilities } from "@plangate/core";
import type { ProjectTrial } from "@plangate/runtime/internal";
import type { HostReport } from "../commands/doctor.ts";
import type { Cell, Screen } from "./screen.ts";
import { blocks, bold, dim, lines } from "./words.ts";

const abilities: Record<string, Partial<Record<keyof Capabilities, string>>> = {
  enforces: { readOnly: "read-only workers", pathLimits: "a task's paths" },
  reports: { structuredOutput: "replies as data", questions: "questions", activity: "activity", cost: "cost" },
};

export function doctorView(
  screen: Screen,
  hosts: HostReport[],
  project: ProjectTrial | undefined,
  next: string | undefined,
): string {
  const hostBlock = ({ host, installed, problem, version, path, loggedIn, warnings, capabilities }: HostReport) => {
    const title = screen.paragraph(bold([host, version].filter(Boolean).join(" ")));
    if (!installed) return lines(title, screen.paragraph({ text: problem ?? "", style: "yellow" }, 2));
    const login: Cell =
      loggedIn === undefined ? "unknown" : loggedIn ? { text: "yes", style: "green" } : { text: "no", style: "red" };
    const can = Object.entries(abilities).map(([verb, names]) => {
      const present = Object.entries(names).flatMap(([name, words]) =>
        capabilities[name as keyof Capabilities] ? [words] : [],
      );
      return [dim(verb), present.join(", ") || "nothing"];
    });
    const rows = [...(path ? [[dim("at"), path]] : []), [dim("logged in"), login], ...can];
    return lines(title, screen.table(rows), ...warnings.map((text) => screen.paragraph({ text, style: "yellow" }, 2)));
  };
  const ending = next
    ? screen.steps([{ label: "Plan something", command: next }])
    : screen.paragraph({ text: "A run would have no host that is installed and logged in.", style: "red" });
  const stuck = screen.paragraph({ text: "A run would stop before any worker.", style: "red" });
  const tried = project ? [projectBlock(screen, project)] : [];
  return blocks(...hosts.map(hostBlock), ...tried, next && project?.ready === false ? stuck : ending);
}

function projectBlock(screen: Screen, { setupSeconds, commands }: ProjectTrial): string {
  const took = (seconds: number | undefined) => (seconds === undefined ? "" : `${seconds.toFixed(1)} s`);
  const rows = commands.map(({ run, outcome, seconds, tests }): Cell[] => [
    { text: outcome.replace("-", " "), style: outcome === "passed" ? "green" : "red" },
    took(seconds),
    tests ? `${run} (${tests.passed} passed, ${tests.failed} failed)` : run,
  ]);
  const details = commands.flatMap(({ tail, advice }) => [
    ...(tail.trim() ? [screen.paragraph(dim(tail.trim().split("\n").slice(-8).join("\n")), 2)] : []),
    ...(advice ? [screen.paragraph({ text: advice, style: "yellow" }, 2)] : []),
  ]);
  return lines(
    screen.paragraph(bold("this project")),
    screen.table([[dim("checkout and setup"), took(setupSeconds), rows.length > 0 ? "" : "no checks"], ...rows]),
    ...details,
  );
}
