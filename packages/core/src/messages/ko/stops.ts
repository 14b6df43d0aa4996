import { bullets, markdownCode } from "../../base/markdown.ts";
import type { Catalogue } from "../message.ts";
import { list } from "./words.ts";

export const stops: Partial<Catalogue> = {
  "question-open": ({ text }) => `답변을 기다리는 중: ${text}`,
  "ready-to-resume": () => "계속할 준비가 되었습니다. 세션을 다시 실행하세요.",
  interrupted: () => "지난 실행이 도중에 끊겼습니다. 세션을 다시 실행하면 이어서 진행하며, 완료된 작업은 유지됩니다.",
  aborted: () => "실행이 중단되었습니다. 세션을 다시 실행하면 이어서 진행하며, 완료된 작업은 유지됩니다.",
  cancelled: ({ by }) => `${by} 님이 취소했습니다.`,
  "plan-only": () => "계획이 승인되었으며, 이번 실행은 계획 전용이었습니다. 수행하려면 세션을 실행하세요.",
  "document-empty": () => "플래너가 문서에서 남은 작업을 찾지 못했습니다.",
  "plan-blocked": ({ problems }) => `계획을 실행할 수 없습니다. 고친 뒤 다시 실행하세요.\n${bullets(problems)}`,
  "tasks-blocked": ({ tasks }) =>
    `막힌 작업: ${list(tasks)}. tell로 무엇을 다르게 할지 알려 주거나 pending, skipped, completed로 설정한 뒤 세션을 다시 실행하세요.`,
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
  "tokens-unknown": () =>
    "토큰 수를 보고하지 않은 워커가 있어 토큰 한도를 지킬 수 없습니다. 한도를 해제하고(--max-tokens none) 세션을 다시 실행하세요.",
  "cost-unknown": () =>
    "비용을 보고하지 않은 워커가 있어 비용 한도를 지킬 수 없습니다. 한도를 해제하고(--max-cost none) 세션을 다시 실행하세요.",
  "no-commits": () => "작업은 커밋에서 시작하는데 저장소에 커밋이 없습니다. 첫 커밋을 만든 뒤 세션을 다시 실행하세요.",
  "branch-exists": ({ branch }) => `${branch} 브랜치가 이미 있습니다. 다른 이름을 고른 뒤 세션을 다시 실행하세요.`,
  "no-base-branch": ({ base }) => `${base} 브랜치가 없습니다. worktreeBaseBranch를 고친 뒤 세션을 다시 실행하세요.`,
  "git-refused": ({ refusal }) =>
    `Git이 체크아웃을 갱신하지 못했습니다. 문제를 해결한 뒤 세션을 다시 실행하세요.\n${refusal}`,
  "setup-broken": ({ command, tail }) =>
    `작업의 변경 사항이 없어도 ${markdownCode(command)} 명령이 체크아웃을 준비하지 못합니다. 이를 고치거나 \`setup\`을 바꾼 뒤 세션을 다시 실행하세요.\n${tail.trim()}`.trim(),
  "switch-host": () => "감사할 수 있는 호스트로 세션을 다시 실행하세요.",
  "steps-replan-rejected": () =>
    "계획은 그대로이며 작업이 중단되었습니다. 이 계획으로 계속하려면 세션을 다시 실행하세요.",
  "steps-still-blocked": ({ steps }) =>
    `계획은 그대로이며 작업이 ${list(steps)}단계에서 중단되었습니다. 다시 계획하거나, 단계를 pending, skipped 또는 completed로 설정하거나, 세션을 취소하세요.`,
  "command-unavailable": ({ command, tail }) =>
    `작업의 변경 사항이 없어도 작업 명령 ${markdownCode(command)}을(를) 실행할 수 없습니다. 필요한 것을 준비하거나 계획을 바꾼 뒤 세션을 다시 실행하세요.\n${tail.trim()}`.trim(),
  "check-unavailable": ({ command, tail }) =>
    `프로젝트 검사 ${markdownCode(command)}을(를) 시작할 수 없습니다. 필요한 것을 설치하거나 \`setup\`에 추가하거나 \`checks\`를 설정한 뒤 세션을 다시 실행하세요.\n${tail.trim()}`.trim(),
  "real-test-failed": ({ id, task }) =>
    `${id}의 실제 테스트가 통과하지 않으며, 수리를 맡길 마일스톤이 없습니다. 세션 브랜치에 수정을 커밋하거나, 다시 계획하여(replan ${task}) 작업을 추가하거나 명령을 바꾼 뒤 다시 실행하세요.`,
  "end-checks-failed": () =>
    "모든 작업이 끝났지만 프로젝트가 이전처럼 동작하지 않으며, 수리를 맡길 작업이 없습니다. 세션 브랜치에 수정을 커밋하거나 다시 계획한 뒤 세션을 다시 실행하세요. 작업의 명령이 더 이상 맞지 않으면 그 작업을 completed로 설정하세요.",
};
