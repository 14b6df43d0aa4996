import type { Capabilities } from "@plangate/core";
import type { HostReport } from "../commands/doctor.ts";
import type { Cell, Screen } from "./screen.ts";
import { blocks, bold, dim, lines } from "./words.ts";

const abilities: Record<string, Partial<Record<keyof Capabilities, string>>> = {
  enforces: { readOnly: "read-only workers", pathLimits: "a task's paths" },
  reports: { structuredOutput: "replies as data", questions: "questions", activity: "activity", cost: "cost" },
};

export function doctorView(screen: Screen, hosts: HostReport[], next: string | undefined): string {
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
  return blocks(...hosts.map(hostBlock), ending);
}
