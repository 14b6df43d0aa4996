import type { Catalogue } from "../message.ts";

export const shipping: Partial<Catalogue> = {
  "hook-base": ({ hook }) =>
    `${hook} 훅은 이 세션의 변경이 없어도 실패하므로, 커밋은 훅의 승인 없이 hook-skipped 표시와 함께 반영됩니다.`,
  "hook-unavailable": ({ hook }) =>
    `${hook} 훅을 실행할 수 없으므로, 커밋은 훅 없이 hook-skipped 표시와 함께 반영됩니다.`,
  "commit-message-question": () => "commit-msg 훅이 이 메시지를 거부합니다. 어떻게 쓸까요?",
  "commit-message.reword": () => "내가 쓴 메시지 사용",
  "commit-message.skip": () => "그대로 커밋",
  "push-question": ({ branch, remote }) => `${branch} 브랜치를 ${remote}에 푸시할까요?`,
  "pull-request-question": ({ base }) => `이 내용으로 ${base} 대상 풀 리퀘스트를 열거나 갱신할까요?`,
  "remote.approve": () => "예",
  "remote.cancel": () => "아니요",
  pushed: ({ branch, remote }) => `${branch} 브랜치를 ${remote}에 푸시했습니다.`,
  "base-unpushed": ({ base, commits }) => `어느 원격에도 없던 ${base}의 커밋 ${commits}개가 포함됩니다.`,
  "pull-request": ({ url, isNew }) => `풀 리퀘스트를 ${isNew ? "열었습니다" : "갱신했습니다"}: ${url}`,
  "no-gh": ({ base }) =>
    `풀 리퀘스트를 열려면 gh와 GitHub 원격 저장소가 필요합니다. 위의 제목과 본문으로 ${base} 대상 풀 리퀘스트를 직접 여세요.`,
  "pr-goal": () => "목표",
  "pr-tasks": () => "작업",
  "pr-proof": ({ proof }) => `증거: ${proof}`,
  "pr-flags": ({ flags }) => `표시: ${flags.join(", ")}`,
  "pr-removed": ({ tests }) => `삭제된 테스트: ${tests}`,
  "pr-not-done": ({ status }) => `포함되지 않음: 상태는 ${status}입니다.`,
  "pr-more": ({ tasks }) => `공간이 부족하여 작업 ${tasks}개를 더 표시하지 못했습니다.`,
};
