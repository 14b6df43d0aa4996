import { markdownText, paragraphs } from "../../base/markdown.ts";
import { conflictPages } from "../layouts/conflicts.ts";
import { designPages } from "../layouts/design.ts";
import { documentPages } from "../layouts/document.ts";
import { planPages } from "../layouts/plan.ts";
import { replanPages } from "../layouts/replan.ts";
import { stepsPages } from "../layouts/steps.ts";
import type { Catalogue } from "../message.ts";
import { finding } from "./findings.ts";
import { complexities, units } from "./words.ts";

export const pages: Partial<Catalogue> = {
  ...planPages({
    title: (goal) => `계획: ${goal}`,
    doneWhen: "완료 기준:",
    decisions: "플래너가 결정한 사항",
    risks: "위험",
    after: (tasks) => `${tasks} 이후 실행`,
    writes: (paths) => `수정 대상: ${paths}`,
    writesAny: "어떤 파일이든 수정할 수 있어 단독으로 실행",
    writesMore: "다른 파일도 수정할 수 있으며, 그 내용은 감사에 전달됨",
    proposed: "플래너가 제안한 경로나 명령 포함",
    configures: (paths) => `**테스트 설정을 변경할 수 있음:** ${paths}`,
    undeclared: (paths) => `계획의 \`configures\`에 없어 변경 전에 물어야 함: ${paths}`,
    runs: (command) => `실행: ${command}`,
    inFolder: (command, folder) => `${command} (${folder}에서)`,
    prints: (command, text) => `${command} (출력에 ${text} 필요)`,
    realTest: (command) => `이어서 실제 테스트 ${command} 실행`,
    validator: (name) => `이어서 사람이 테스트함: ${name}에게 물음`,
    unverified: "명령이 없어 검증되지 않음",
    commit: (text) => `커밋 메시지: ${text}`,
    breaksChecks: "**프로젝트 검사를 실패 상태로 둘 수 있음** (이후 작업이 고침)",
    checks: "계속 통과해야 하는 프로젝트 검사",
    atEnd: (command) => `${command} (마지막에만)`,
    uncommitted: "작업이 수정할 수 있는 커밋되지 않은 파일",
    uncommittedNote: "워커는 마지막 커밋에서 시작하므로 이 변경 사항을 보거나 건드리지 않습니다.",
    findings: "발견 사항",
    reviewers: (roles) => `각 작업의 결과는 다음 리뷰어도 통과해야 합니다: ${roles}.`,
    finding,
    severities: { critical: "심각", high: "높음", medium: "보통", low: "낮음" },
    statuses: { completed: "완료", skipped: "건너뜀", blocked: "막힘", failed: "실패" },
    total: (tasks, workers, unit) => `${units[unit]} ${tasks}개, 실패한 시도가 없으면 워커 ${workers}개.`,
    blocked: "**심각한 발견 사항을 고치기 전에는 계획을 실행할 수 없습니다.**",
    unlisted: "이 계획은 사람이 승인하지 않았고, 다음 명령은 `commands.allow`에 없습니다:",
  }),
  ...conflictPages({ impact: "영향", recommended: "권장" }),
  ...replanPages({
    reason: "플래너의 설명",
    impact: "영향",
    changed: "변경됨",
    dependants: "이를 기다리는 작업",
    restarted: "폐기되거나 다시 시작되는 진행 중 작업",
    warnings: "경고",
    changes: "변경 사항",
  }),
  ...stepsPages({
    inScope: "범위에 포함",
    outOfScope: "범위에서 제외",
    columns: "| # | 할 일 | 영향받는 파일 / 영역 | 복잡도 | 병렬 |",
    risk: "위험",
    mitigation: "대응",
    need: "의존성",
    assumption: "가정",
    none: "없음.",
    complexities: { low: "낮음", medium: "보통", high: "높음" },
  }),
  "steps-title": ({ title }) => `## 계획: ${markdownText(title)}`,
  "steps-heading": ({ part }) =>
    `### ${{ context: "배경", scope: "범위", approach: "접근 방식", steps: "단계", risks: "위험 및 의존성", done: "완료 기준" }[part]}`,
  "steps-none": () => "없음.",
  "steps-allowed": () => "### 승인하면 허용되는 것",
  "steps-closer": () =>
    '승인을 기다리고 있습니다. 진행하려면 "승인"이라고 답하고, 아니면 바꿀 점을 알려 주세요.\n\n병렬 열의 문자가 같은 단계는 함께 실행됩니다. `---` 단계는 위의 모든 단계를 기다립니다.',
  "steps-feedback": ({ feedback }) => `피드백을 반영해 수정했습니다: ${markdownText(feedback)}`,
  "steps-replan": ({ reason, dropped }) =>
    paragraphs(
      `작업이 중단되었으며 계획을 바꿔야 합니다. ${markdownText(reason)}`.trim(),
      dropped.length > 0 && `삭제된 단계: ${dropped.join(", ")}.`,
      "남은 단계만 표시됩니다. 취소하면 작업이 중단된 채 이전 계획이 유지됩니다.",
    ),
  ...documentPages({
    title: (path) => `${path}의 각 부분이 반영된 결과`,
    fates: {
      finished: "문서에서 완료됨",
      background: "배경 정보",
      done: "**플래너가 이미 완료되었다고 판단함**",
      "left-out": "**제외됨**",
    },
    needsPerson: "플래너의 판단만으로 작업이 만들어지지 않은 부분이 있어 사람이 결정해야 합니다.",
  }),
  ...designPages({
    title: "설계 요약",
    issues: "미해결 문제",
    decisions: "주요 결정",
    decisionColumns: ["주제", "선택", "질문 여부"],
    yes: "예",
    no: "아니요",
    tasks: "작업 그래프",
    taskColumns: ["ID", "제목", "의존성", "복잡도"],
    files: "생성된 파일",
    complexity: (complexity) => `복잡도: ${complexities[complexity]}`,
    interview: (rounds) => `인터뷰: ${rounds}라운드`,
    review: (ending, reviews) => `검토: ${ending} (${reviews}회)`,
    endings: {
      passed: "통과",
      budget: "횟수를 모두 써서 **면제됨**",
      skipped: "사람의 결정으로 **면제됨**",
      unavailable: "검토자를 실행할 수 없어 사람의 결정으로 **면제됨**",
      edited: "검토 후 문서가 수정되어 사람의 결정으로 **면제됨**",
    },
  }),
};
