import type { Catalogue } from "../message.ts";
import { units } from "./words.ts";

export const progress: Partial<Catalogue> = {
  "progress-completed": ({ step, action, done, total }) => `✅ ${step}단계 완료 (${done}/${total}): ${action}`,
  "progress-skipped": ({ step, action }) => `⏭️ ${step}단계 건너뜀: ${action}`,
  "progress-untimed": () => "시간 측정 안 됨",
  "progress-checklist": ({ done, total }) => `할 일 ${done}/${total}`,
  "progress-step": ({ step, action }) => `${step}단계: ${action}`,
  "progress-more": ({ steps, unit }) => `나머지 ${units[unit]} ${steps}개는 표시되지 않음`,
  "progress-closing": ({ total, sum, wall }) =>
    `✅ 계획 완료: ${total}개 단계를 마쳤고 남은 일이 없습니다.\n⏱️ 단계별 합계 ${sum}, 시작부터 끝까지 ${wall}`,
  "check-in-times": ({ started, elapsed }) => `${started} UTC에 시작, ${elapsed} 경과`,
  "check-in-columns": ({ unit }) => `| # | ${units[unit]} | 상태 |`,
  "check-in-done": () => "✅ 완료",
  "check-in-running": () => "⏳ 진행 중",
  "check-in-waiting": () => "🕐 대기 중",
};
