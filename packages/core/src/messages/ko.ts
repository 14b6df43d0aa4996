// Korean. Model-translated, and not reviewed by a native speaker.
import { designPages } from "./english-design.ts";
import { interviewPages } from "./english-interview.ts";
import { conflictPages } from "./english-planning.ts";
import { replanPages } from "./english-replan.ts";
import { stepsPages } from "./english-steps.ts";
import { bullets, markdownCode, markdownText, paragraphs } from "./markdown.ts";
import type { Catalogue } from "./message.ts";
import { planPages } from "./plan-page.ts";
import { listWith } from "./words.ts";

const list = listWith((left) => ` 외 ${left}개`);
const mark = (recommended: boolean): string => (recommended ? " (권장)" : "");
const complexities = { trivial: "단순", standard: "보통", complex: "복잡", massive: "대규모" };
const trends = {
  converging: "오류가 줄고 있습니다.",
  stalled: "경고: 오류 수가 이전과 같아 검토가 정체되었습니다.",
  oscillating: "경고: 오류가 줄었다가 다시 늘었습니다.",
  diverging: "경고: 오류가 늘고 있습니다.",
};

export const catalogue: Partial<Catalogue> = {
  // Plans
  ...planPages({
    title: (goal) => `계획: ${goal}`,
    after: (tasks) => `${tasks} 이후 실행`,
    writes: (paths) => `수정 대상: ${paths}`,
    writesAny: "어떤 파일이든 수정할 수 있어 단독으로 실행",
    writesMore: "다른 파일도 수정할 수 있으며, 그 내용은 감사에 전달됨",
    proposed: "플래너가 제안한 경로나 명령 포함",
    configures: (paths) => `**테스트 설정을 변경할 수 있음:** ${paths}`,
    undeclared: (paths) => `계획의 \`configures\`에 없어 변경 전에 물어야 함: ${paths}`,
    runs: (command) => `실행: ${command}`,
    inFolder: (command, folder) => `${command} (${folder}에서)`,
    unverified: "명령이 없어 검증되지 않음",
    uncommitted: "작업이 수정할 수 있는 커밋되지 않은 파일",
    uncommittedNote: "워커는 마지막 커밋에서 시작하므로 이 변경 사항을 보거나 건드리지 않습니다.",
    findings: "발견 사항",
    total: (tasks, workers, verdict) => `작업 ${tasks}개, 실패한 시도가 없으면 워커 ${workers}개. 판정: ${verdict}.`,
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

  // Questions
  "approval-question": () => "이 계획을 승인하시겠습니까?",
  "approval.approve": () => "승인",
  "approval.adjust": () => "먼저 수정",
  "approval.cancel": () => "취소",
  "confirmation-question": ({ tasks, path }) => `${path}에 작업 ${tasks}개를 계획했습니다. 다음으로 무엇을 할까요?`,
  "confirmation.verify": () => "계획 검증 (권장)",
  "confirmation.execute": () => "실행 시작",
  "confirmation.review": () => "상태 확인",
  "commands-question": () => "이 컴퓨터에서 이 명령들을 실행해도 될까요?",
  "commands.allow": () => "허용",
  "commands.cancel": () => "세션 취소",
  "edited-question": ({ paths, workers }) =>
    `${list(workers)} 워커가 일하는 동안 ${paths.join(", ")} 파일이 바뀌었습니다. 직접 수정하셨나요?`,
  edited: () => "워커가 수정했을 수 있습니다. 직접 수정하지 않았다면 되돌린 뒤 세션을 다시 실행하세요.",
  "edited.accept": () => "예: 수정한 내용으로 계속",
  "edited.cancel": () => "세션 취소",
  "strategy-question": () => "완료된 작업을 어디에 반영할까요?",
  "strategy.worktree": ({ recommended, base, path, isolate }) =>
    `격리된 워크트리${mark(recommended)}: ${base ?? "HEAD"} 기준, 위치 ${path}, Docker 격리 ${isolate ? "켜짐" : "꺼짐"}`,
  "strategy.branch": ({ recommended, name }) => `새 브랜치${mark(recommended)}: ${name}`,
  "strategy.current": () => "현재 브랜치",
  "strategy.other": () => "기타: 직접 이름을 정하는 새 브랜치",
  "branch-name-question": () => "새 브랜치의 이름을 무엇으로 할까요?",
  "branch-name-unusable": ({ name }) =>
    `${markdownCode(name)} 이름은 이미 사용 중이거나 브랜치 이름으로 쓸 수 없습니다.`,
  "branch-name.accept": ({ name }) => `${name} 사용`,
  "branch-name.other": () => "다른 이름",
  "baseline-question": ({ command }) =>
    `${markdownCode(command)} 명령이 작업 전부터 실패하므로, 그 실패로는 새 테스트가 유효한지 알 수 없습니다. 어떻게 할까요?`,
  "baseline.require": () => "계속: 작업이 끝나면 통과해야 함",
  "baseline.ignore": () => "이 명령을 빼고 계속",
  "baseline.retry": () => "다시 실행: 문제를 고쳤음",
  "scope-question": ({ task, paths }) => `${task} 작업이 ${paths.join(", ")}도 변경해도 될까요?`,
  "scope-reason": ({ reason, configures }) =>
    paragraphs(
      `워커의 설명: ${markdownText(reason)}`,
      configures.length > 0 &&
        `**허용하면 테스트 실행 방식을 바꿀 수 있습니다:** ${configures.map(markdownCode).join(", ")}`,
    ),
  "scope.allow": () => "허용",
  "scope.refuse": () => "거부: 변경 없이 해결해야 함",
  "degraded-question": ({ task }) => `${task} 작업을 감사할 워커를 시작할 수 없습니다. 어떻게 할까요?`,
  "degraded.backfill_missing_roles": () => "감사 다시 시도",
  "degraded.switch_provider_and_retry": () => "다른 호스트를 고를 수 있게 중단",
  "degraded.continue_degraded": () => "감사 없이 작업을 수락하고 직접 확인",
  "degraded.cancel_execution": () => "세션 취소",
  "conflicts-question": ({ conflicts }) => `목표와 기존 코드 사이에 충돌이 ${conflicts}건 있습니다. 어떻게 할까요?`,
  "conflicts.accept_all": () => "모두 수락: 권장안대로 계획",
  "conflicts.review_each": () => "하나씩 검토",
  "conflicts.skip": () => "건너뛰기: 플래너에게 맡김",
  "conflict-question": ({ area }) => `계획에서 ${area} 부분을 어떻게 처리할까요?`,
  "conflict-strategy": ({ id, recommended }) =>
    ({
      refactor: "기존 코드 리팩터링",
      adapt: "새 작업을 기존 코드에 맞춤",
      isolate: "새 작업 격리",
      defer: "이 영역 보류",
    })[id] + mark(recommended),
  "status-question": ({ tasks }) =>
    `TODO 목록과 작업 파일에서 다음 작업의 완료 여부가 서로 다릅니다: ${list(tasks)}. 완료되었나요?`,
  "status.keep": () => "예, 완료되었습니다",
  "status.redo": () => "아니요, 실행해 주세요",
  "clarification.other": () => "기타: 직접 입력",
  "clarification.skip": () => "플래너에게 맡김",
  "replan-question": () => "이 변경 사항을 계획에 적용할까요?",
  "replan.apply": () => "적용",
  "replan.adjust": () => "먼저 수정",
  "replan.cancel": () => "계획을 그대로 유지",
  "review-question": ({ path }) => `${path}의 설계가 검토를 통과하지 못했습니다. 어떻게 할까요?`,
  "review.fix": () => "문제 수정 (권장)",
  "review.direct": () => "내 지시대로 수정",
  "review.skip": () => "건너뛰기: 검토를 면제하고 문제를 워커에게 전달",
  "review.cancel": () => "취소",
  "reviewer-question": ({ error }) => `설계를 검토하지 못했습니다. 어떻게 할까요? (${error})`,
  "reviewer.retry": () => "다시 시도",
  "reviewer.waive": () => "검토를 면제하고 계속",
  "reviewer.cancel": () => "취소",
  "unreviewed-question": ({ path }) =>
    `${path} 파일이 수정되어 검토하고 계획한 설계와 다릅니다. 워커는 이 파일을 읽게 됩니다. 어떻게 할까요?`,
  "unreviewed.waive": () => "내 수정에 대한 검토를 면제하고 계속",
  "unreviewed.retry": () => "다시 확인: 수정을 되돌렸음",
  "unreviewed.cancel": () => "취소",
  ...interviewPages({
    round: (number) => `${number}라운드`,
    areas: { "technical-detail": "기술 세부 사항", "edge-cases": "예외 상황", performance: "성능" },
  }),
  "interview-recommended": ({ label }) => label + mark(true),
  "interview.other": () => "기타: 직접 입력",
  "interview-end-question": () => "이 정도면 진행하기에 충분한가요?",
  "interview-end.sufficient": () => "충분함: 다음으로 진행",
  "interview-end.continue": () => "계속: 질문 더 받기",
  "interview-areas-question": () => "다음 라운드에서 어떤 영역을 다룰까요?",
  "interview-areas.other": () => "기타: 영역 직접 입력",
  "dialog-skip": () => "답하지 않고 두기",
  "dialog-details": ({ label }) => `${label}: 자세한 내용을 입력하세요`,
  "dialog-blank": () => "답을 입력하거나, 답하지 않으려면 Esc를 누르세요.",
  "dialog-type": ({ label }) => `${label}: 자세한 내용을 답으로 입력하세요.`,
  "dialog-needs-text": () => "자세한 내용 입력 필요",
  "dialog-several": () => "여러 개를 고를 수 있습니다.",
  "dialog-more": () => "다른 선택지",
  "dialog-more-hint": () => "나머지 선택지 보기",
  "dialog-not-now": () => "나중에",
  "dialog-not-sure": () => "잘 모르겠음",
  "dialog-open-hint": () => "질문을 답하지 않은 채로 둠",

  // Progress
  "progress-completed": ({ step, action, done, total }) => `✅ ${step}단계 완료 (${done}/${total}): ${action}`,
  "progress-skipped": ({ step, action }) => `⏭️ ${step}단계 건너뜀: ${action}`,
  "progress-untimed": () => "시간 측정 안 됨",
  "progress-checklist": ({ done, total }) => `할 일 ${done}/${total}`,
  "progress-step": ({ step, action }) => `${step}단계: ${action}`,
  "progress-more": ({ steps }) => `나머지 ${steps}개 단계는 표시되지 않음`,
  "progress-closing": ({ total, sum, wall }) =>
    `✅ 계획 완료: ${total}개 단계를 마쳤고 남은 일이 없습니다.\n⏱️ 단계별 합계 ${sum}, 시작부터 끝까지 ${wall}`,
  "check-in-times": ({ started, elapsed }) => `${started} UTC에 시작, ${elapsed} 경과`,
  "check-in-columns": () => "| # | 단계 | 상태 |",
  "check-in-done": () => "✅ 완료",
  "check-in-running": () => "⏳ 진행 중",
  "check-in-waiting": () => "🕐 대기 중",

  // Why a run stopped
  "question-open": ({ text }) => `답변을 기다리는 중: ${text}`,
  "ready-to-resume": () => "계속할 준비가 되었습니다. 세션을 다시 실행하세요.",
  interrupted: () => "지난 실행이 도중에 끊겼습니다. 세션을 다시 실행하면 이어서 진행하며, 완료된 작업은 유지됩니다.",
  aborted: () => "실행이 중단되었습니다. 세션을 다시 실행하면 이어서 진행하며, 완료된 작업은 유지됩니다.",
  cancelled: ({ by }) => `${by} 님이 취소했습니다.`,
  "plan-only": () => "계획이 승인되었으며, 이번 실행은 계획 전용이었습니다. 수행하려면 세션을 실행하세요.",
  "plan-blocked": ({ problems }) => `계획을 실행할 수 없습니다. 고친 뒤 다시 실행하세요.\n${bullets(problems)}`,
  "tasks-blocked": ({ tasks }) =>
    `막힌 작업: ${list(tasks)}. 다시 시도하려면 pending으로, 아니면 skipped나 completed로 설정한 뒤 세션을 다시 실행하세요.`,
  "tasks-manual": ({ tasks }) =>
    `사람이 할 작업을 기다리는 중: ${list(tasks)}. 끝나면 각각 completed로 설정하고 세션을 다시 실행하세요.`,
  "tasks-unverified": ({ tasks }) =>
    `이번 실행은 검증된 작업만 허용하지만 ${list(tasks)}에는 검증 명령이 없습니다. verify 명령을 추가하거나 이 조건을 해제하세요.`,
  "tests-still-fail": ({ task }) =>
    `${task} 작업의 테스트가 여전히 실패하며, 이를 통과시킬 작업이 남아 있지 않습니다. 코드를 고치거나 작업을 추가한 뒤 세션을 다시 실행하세요.`,
  "only-finished": ({ left }) => `선택한 작업이 끝났습니다. 나머지 작업 ${left}개를 하려면 세션을 다시 실행하세요.`,
  "only-not-ready": ({ tasks }) => `선택한 작업은 ${list(tasks)}에 의존합니다. 함께 선택하거나 계획 전체를 실행하세요.`,
  "token-limit": ({ used, limit }) =>
    `토큰을 ${used}개 사용했고 한도는 ${limit}개입니다. 한도를 올리고(--max-tokens, limits.tokens) 세션을 다시 실행하세요.`,
  "cost-limit": ({ used, limit }) =>
    `${used.toFixed(2)}달러를 썼고 한도는 ${limit}달러입니다. 한도를 올리고(--max-cost, limits.cost) 세션을 다시 실행하세요.`,
  "time-limit": ({ limit }) =>
    `세션이 시간 한도 ${limit}초에 도달했습니다. 한도를 올리고(--max-time, limits.time) 세션을 다시 실행하세요.`,
  "cost-unknown": () =>
    "비용을 보고하지 않은 워커가 있어 비용 한도를 지킬 수 없습니다. 한도를 해제하고(--max-cost none) 세션을 다시 실행하세요.",
  "no-commits": () => "작업은 커밋에서 시작하는데 저장소에 커밋이 없습니다. 첫 커밋을 만든 뒤 세션을 다시 실행하세요.",
  "branch-exists": ({ branch }) => `${branch} 브랜치가 이미 있습니다. 다른 이름을 고른 뒤 세션을 다시 실행하세요.`,
  "no-base-branch": ({ base }) => `${base} 브랜치가 없습니다. worktreeBaseBranch를 고친 뒤 세션을 다시 실행하세요.`,
  "git-refused": ({ refusal }) =>
    `Git이 체크아웃 갱신을 거부했으며, 바뀐 내용은 없습니다. 문제를 해결한 뒤 세션을 다시 실행하세요.\n${refusal}`,
  "setup-broken": ({ command, tail }) =>
    `작업의 변경 사항이 없어도 ${markdownCode(command)} 명령이 체크아웃을 준비하지 못합니다. 이를 고치거나 \`setup\`을 바꾼 뒤 세션을 다시 실행하세요.\n${tail.trim()}`.trim(),
  "switch-host": () => "감사할 수 있는 호스트로 세션을 다시 실행하세요.",
  "steps-replan-rejected": () =>
    "계획은 그대로이며 작업이 중단되었습니다. 이 계획으로 계속하려면 세션을 다시 실행하세요.",
  "steps-still-blocked": ({ steps }) =>
    `계획은 그대로이며 작업이 ${list(steps)}단계에서 중단되었습니다. 다시 계획하거나, 단계를 pending, skipped 또는 completed로 설정하거나, 세션을 취소하세요.`,

  // Notices
  landing: ({ git, branch, worktree }) =>
    git
      ? `완료된 작업은 ${branch ? `${branch} 브랜치` : "분리된 HEAD"}에 반영됩니다${worktree ? ` (위치: ${worktree})` : ""}.`
      : "git 저장소가 아니므로 작업을 이 폴더에서 하나씩 실행합니다.",
  verified: ({ verdict, findings, unassessed = [], path }) =>
    `판정: ${verdict}, 발견 사항 ${findings}건.${unassessed.length > 0 ? ` 검토자가 평가하지 않은 항목: ${unassessed.join(", ")}.` : ""}${path ? ` ${path} 파일을 참고하세요.` : ""}`,
  finished: ({ branch, base, verified, kept }) =>
    `${branch} 브랜치를 ${base}에 병합했습니다.${verified ? " 명령도 다시 통과했습니다." : ""}${kept ? ` 삭제하지는 못했습니다: ${kept}` : ""}`,
  archived: ({ folder }) => (folder ? `${folder}에 보관했습니다.` : "보관했습니다. 옮길 폴더는 없었습니다."),
  "plan-edited": ({ path }) => `${path} 파일이 바뀌어 그 계획이 이전 계획을 대체하며, 승인이 필요합니다.`,
  "status-edited": ({ path }) => `${path}에서 상태를 수정해도 세션은 바뀌지 않습니다. "task set"을 사용하세요.`,
  "document-edited": ({ path }) =>
    `${path} 파일이 직접 수정되었습니다. 파일은 그대로 두며, 세션은 그 내용을 따르지 않습니다.`,
  "conflicts-skipped": ({ risk }) => `충돌 위험이 ${risk} 수준이어서 충돌을 분석하지 않았습니다.`,
  "conflicts-failed": () => "충돌 분석에 실패하여 분석 없이 계획을 세웁니다.",
  "tasks-grouped": ({ before, after }) => `컨텍스트가 같은 작업을 합쳐 ${before}개가 ${after}개가 되었습니다.`,
  "proposals-due": () => "이 계획을 실행하면 플래너가 빠진 명령과 경로를 먼저 제안한 뒤 승인을 요청합니다.",
  "proposals-failed": () => "유효한 명령이나 경로가 제안되지 않아 계획을 적힌 그대로 실행합니다.",
  "carried-over": ({ session, tasks }) =>
    `${session} 세션에서 이미 완료한 작업: ${list(tasks)}. 다시 하려면 pending으로 설정하세요.`,
  "replan-dropped": ({ error }) => `재계획을 중단했으며 계획은 그대로입니다. ${error}`,
  "strategy-fixed": ({ strategy }) => `이 세션은 ${strategy} 전략으로 작업을 시작했으므로 그대로 유지합니다.`,
  "progress-missed": ({ path, tasks }) => `${path} 파일이 바뀌어 다음 작업을 표시하지 못했습니다: ${list(tasks)}.`,
  "progress-failed": ({ path, error }) => `${path}에 진행 상황을 기록하지 못했습니다: ${error}`,
  replanned: ({ changes }) => `계획이 바뀌었습니다.\n${bullets(changes)}`,
  "replan-empty": ({ reason, scope }) =>
    `플래너가 ${scope === "comprehensive" ? "" : `${scope} 범위(--scope로 변경 가능)에서는 `}변경을 제안하지 않았습니다: ${reason}`,
  "step-blocked": ({ id, action }) =>
    `${id}단계를 계획대로 진행할 수 없어 다음 단계를 시작하지 않습니다: ${markdownText(action)}`,
  "design-context-used": ({ folder }) => `${folder}의 컨텍스트를 사용하므로 탐색하지 않습니다.`,
  "design-complexity": ({ complexity }) => `목표의 복잡도: ${complexities[complexity]}.`,
  "design-written": ({ path }) => `설계는 ${path}에 있습니다.`,
  "design-review-passed": ({ review }) => `설계가 ${review}차 검토를 통과했습니다.`,
  "design-review-failed": ({ review, budget, errors, trend }) =>
    `${review}차 검토(최대 ${budget}회)에서 오류 ${errors}건을 찾았습니다.${trend ? ` ${trends[trend]}` : ""}`,
  "design-review-waived": ({ reviews, path }) =>
    `설계가 ${reviews}회의 검토를 통과하지 못해 검토를 면제합니다. 미해결 문제는 ${path}에 있으며 워커에게 전달됩니다.`,
  "plan-reason": ({ reason }) =>
    ({
      "reads-only": "아무것도 바꾸지 않으므로 계획이 필요 없습니다.",
      typo: "요청하신 한 줄 이내의 오타 수정에는 계획이 필요 없습니다.",
      "changes-files": "파일을 바꾸므로 승인된 계획이 필요합니다.",
      "changes-state": "이 명령은 무언가를 바꿀 수 있으므로 승인된 계획이 필요합니다.",
      design: "설계 결정이므로 승인된 계획이 필요합니다.",
      document: "문서를 생성하므로 승인된 계획이 필요합니다.",
      delegates: "다른 에이전트에 일을 넘기므로 승인된 계획이 필요합니다.",
      "several-steps": "여러 단계를 거치므로 승인된 계획이 필요합니다.",
      doubt: "아무것도 바꾸지 않는지 확실하지 않으므로 승인된 계획이 필요합니다.",
    })[reason],
  "plan-not-skipped": () =>
    "짧은 계획은 금방 읽을 수 있고 일을 시작하기 전에 오해를 잡아 주므로, 계획을 먼저 세웁니다.",
  "context-advisory": () =>
    "이 대화가 컨텍스트를 많이 쓰고 있을 수 있습니다. 대화를 압축하거나 새 세션을 시작해 보세요.",
};
