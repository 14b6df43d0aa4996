import { digest } from "../../base/digest.ts";
import {
  bullets,
  markdownCode,
  markdownLines,
  markdownPage,
  markdownText,
  paragraphs,
  table,
} from "../../base/markdown.ts";
import { approachOf } from "../../evidence/scope.ts";
import { complexityOf } from "../../execution/briefs/task-guidance.ts";
import { checkPlan } from "../../plan/graph/check-plan.ts";
import type { Plan } from "../../plan/plan.ts";
import type { Settings } from "../../settings/settings.ts";
import { topicsBySection } from "./agenda.ts";
import { criteriaOf, type DesignDocument } from "./design-document.ts";
import {
  clearanceOf,
  type DesignRecord,
  decisionsOf,
  type Issue,
  interviewAnswers,
  needPart,
} from "./design-record.ts";

const textTable = (header: string[], rows: string[][]) =>
  table(
    header,
    rows.map((cells) => cells.map(markdownText)),
  );
const codeCell = (text: string) => markdownCode(text).replaceAll("|", "\\|");
const list = (items: string[] = []) => bullets(items.filter(Boolean).map(markdownText));
const part = (title: string, content: string) => content && `### ${markdownText(title)}\n\n${content}`;
const field = (name: string, content: string | undefined) => (content ? `**${name}:** ${content}` : "");
const fields = (values: Record<string, string | undefined>) =>
  bullets(Object.entries(values).flatMap(([name, content]) => field(name, content) || []));

/** The design document. Its open issues appear once its review is waived, and its execution strategy with a plan. */
export function renderDesign(goal: string, record: DesignRecord, planned?: { plan: Plan; settings: Settings }): string {
  const design = needPart(record, "draft").document;
  const { orientation, chosen } = design;
  const clearance = clearanceOf(record);
  const answers = interviewAnswers(record);
  const answered = (section: keyof typeof topicsBySection) => {
    const lines = answers
      .filter(({ topic }) => topicsBySection[section].includes(topic))
      .map(({ question, choices, notes = [] }) => `${question} ${choices.concat(notes).join("; ")}`);
    // After a change, an answer may no longer hold, so it stays only in the record of its round.
    return record.requests ? "" : part("From the interview", list(lines));
  };

  return markdownPage(`Design: ${markdownText(goal)}`, {
    "Context Orientation": [
      field("Project", markdownLines(orientation.project)),
      field("Current State", markdownLines(orientation.currentState)),
      field("What Changes", markdownLines(orientation.whatChanges)),
      field("Why", markdownLines(orientation.why)),
    ],
    "Problem Statement": [markdownLines(design.problem)],
    "Approach Selection": [
      textTable(
        ["Option", "Pros", "Cons", "Fit"],
        (design.approaches ?? []).map(({ name, pros, cons, fit }) => [name, pros, cons, fit]),
      ),
      fields({ Chosen: markdownText(chosen.name), Reason: markdownText(chosen.reason) }),
      answered("approach"),
    ],
    Decisions: decisions(record),
    Architecture: architecture(design),
    "Impact Analysis": [...impact(design), answered("impact")],
    "Error Handling": [
      textTable(
        ["Category", "Response", "Fallback"],
        (design.errorHandling ?? []).map(({ category, response, fallback = "" }) => [category, response, fallback]),
      ),
      answered("errors"),
    ],
    Scope: [part("In Scope", list(design.inScope)), part("Out of Scope", list(design.outOfScope)), answered("scope")],
    "Verification Strategy": [
      table(
        ["ID", "Criterion", "Command", "Expected Output"],
        criteriaOf(design).map((row) => [
          row.id,
          markdownText(row.criterion),
          codeCell(row.command),
          markdownText(row.expected) +
            (row.prints ? ` (prints ${row.prints.split("\n").map(codeCell).join(", ")})` : ""),
        ]),
      ),
      answered("verification"),
    ],
    "Execution Strategy": clearance && planned ? strategy(design, planned.plan, planned.settings) : [],
    "Assumptions & Risks": [
      (design.assumptions ?? []).map((text, index) => `${index + 1}. ${markdownText(text)}`).join("\n"),
      textTable(
        ["Risk", "Impact", "Mitigation"],
        (design.risks ?? []).map(({ risk, impact, mitigation }) => [risk, impact, mitigation]),
      ),
      answered("risks"),
    ],
    [`Known Doc-Review Issues (${clearance?.waiver?.reason === "budget" ? "Auto-Passed" : "Waived"})`]:
      clearance?.waiver ? [waivers[clearance.waiver.reason], list(clearance.open.map(issueLine))] : [],
  });
}

const waivers = {
  budget: "This design did not pass its review, which was waived when its budget was spent. These issues are open.",
  skipped: "This design did not pass its review, and a person waived it. These issues are open.",
  unavailable: "No reviewer could review this design as it stands, and a person waived the review.",
  edited: "This document was edited after its review, and a person waived a review of the edit.",
};

export const issueLine = ({ severity, category, detail }: Issue): string => `${severity} (${category}): ${detail}`;

/** Identifies a design document's text, whatever its spacing, and without the two sections that follow its review. */
export function textDigest(text: string): string {
  const reviewed = text
    .split(/^(?=## )/m)
    .filter((each) => !/^## (Execution Strategy|Known Doc-Review Issues)/.test(each));
  return digest(reviewed.join("").replace(/\s+/g, " ").trim());
}

function decisions(record: DesignRecord): string[] {
  const made = decisionsOf(record).map(({ topic, choice, rationale, alternatives = [], asked, answer }) =>
    part(
      topic,
      fields({
        Choice: markdownText(choice),
        Rationale: markdownText(rationale),
        "Alternatives Considered": markdownText(alternatives.join("; ")),
        "Asked User": asked ? `yes (${answer})` : "no",
      }),
    ),
  );
  const rounds = (record.rounds ?? []).map(({ number, category }) => {
    const rows = interviewAnswers(record)
      .filter(({ round }) => round === number)
      .map(({ id, question, choices, notes = "", assumed }) => [
        `${id} ${question}`,
        choices.join("; "),
        assumed ? "Assumed: nobody answered." : notes,
      ]);
    return part(`Interview round ${number}: ${category}`, textTable(["Question", "Answer", "Notes"], rows));
  });
  return [...made, ...rounds, part("Changes asked for later, which overrule the interview", list(record.requests))];
}

function architecture({ components = [], dataFlow }: DesignDocument): string[] {
  const rows = components.map(({ name, files = [], dependencies = [], description }) => [
    markdownText(name),
    files.map(codeCell).join(", "),
    markdownText(dependencies.join(", ")),
    markdownText(description),
  ]);
  return [
    part("Components", table(["Component", "Files", "Dependencies", "Description"], rows)),
    part("Data Flow", markdownLines(dataFlow)),
  ];
}

function impact({ impact = [], baseline }: DesignDocument): string[] {
  const rows = impact.flatMap(({ file, consumers = [], risk }) =>
    (consumers.length > 0 ? consumers : [{ name: "", treatment: "" }]).map(({ name, treatment }) => [
      codeCell(file),
      ...[name, treatment, risk].map(markdownText),
    ]),
  );
  return [
    table(["Changed File", "Consumers", "Treatment", "Risk"], rows),
    field("Baseline, to run before each task", baseline && markdownCode(baseline)),
  ];
}

function strategy(design: DesignDocument, plan: Plan, settings: Settings): string[] {
  const rows = plan.tasks.map((task) => [
    ...[task.id, task.title, complexityOf(task)],
    ...[approachOf(task, settings), task.dependsOn.join(", ")],
  ]);
  const waves = checkPlan(plan).waves.map((ids, index) => `Wave ${index + 1}: ${ids.join(", ")}`);
  const key = criteriaOf(design)
    .slice(0, 3)
    .map(({ id, criterion }) => `${id}: ${criterion}`);
  return [
    textTable(["ID", "Task", "Complexity", "Approach", "Blocked By"], rows),
    paragraphs(part("Waves", list(waves)), part("Key Criteria", list(key))),
  ];
}
