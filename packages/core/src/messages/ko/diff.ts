import type { diff as english } from "../en/diff.ts";

const named = (ids: string[]) => ids.join(", ") || "없음";

export const diff = {
  "diff-design": () => "설계",
  "diff-goal": ({ goal }) => `새 목표: ${goal}.`,
  "diff-added": ({ id, title }) => `${id} 추가: ${title}.`,
  "diff-removed": ({ id, title }) => `${id} 삭제: ${title}.`,
  "diff-order": () => "작업의 나열 순서가 바뀌었습니다.",
  "diff-waits": ({ id, was, now }) =>
    was ? `${id}의 선행 작업: ${named(now)} (이전: ${named(was)}).` : `${id}의 선행 작업: ${named(now)}.`,
  "diff-set": ({ id, field, value }) => `${id}: ${field} 설정: ${value}.`,
  "diff-unset": ({ id, field }) => `${id}: ${field} 설정 해제.`,
  "diff-gains": ({ id, field, items }) => `${id}: ${field}에 추가: ${items}.`,
  "diff-loses": ({ id, field, items }) => `${id}: ${field}에서 제거: ${items}.`,
  "diff-rearranged": ({ id, field }) => `${id}: ${field}의 순서만 바뀌었습니다.`,
  "diff-meta": ({ id, key }) => `${id}: meta의 ${key} 변경.`,
} satisfies typeof english;
