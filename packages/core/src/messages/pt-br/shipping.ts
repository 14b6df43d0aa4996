import type { Catalogue } from "../message.ts";

export const shipping: Partial<Catalogue> = {
  "hook-base": ({ hook }) =>
    `O hook ${hook} falha também sem o trabalho da sessão, então os commits entram sem o aval dele, marcados com hook-skipped.`,
  "hook-unavailable": ({ hook }) =>
    `O hook ${hook} não pode ser executado, então os commits entram sem ele, marcados com hook-skipped.`,
  "commit-message-question": () => "O hook commit-msg recusa esta mensagem. Como ela deve ser?",
  "commit-message.reword": () => "Usar a minha mensagem",
  "commit-message.skip": () => "Fazer o commit como está",
  "push-question": ({ branch, remote }) => `Enviar ${branch} para ${remote}?`,
  "pull-request-question": ({ base }) => `Abrir ou atualizar o pull request para ${base} com este texto?`,
  "remote.approve": () => "Sim",
  "remote.cancel": () => "Não",
  pushed: ({ branch, remote }) => `${branch} foi enviada para ${remote}.`,
  "base-unpushed": ({ base, commits }) => `Ela inclui commits de ${base} que nenhum remoto tinha: ${commits}.`,
  "pull-request": ({ url, isNew }) => `O pull request está ${isNew ? "aberto" : "atualizado"}: ${url}`,
  "no-gh": ({ base }) =>
    `Abrir um pull request exige o gh e um remoto no GitHub. Abra você mesmo um para ${base}, com o título e o texto acima.`,
  "pr-goal": () => "Objetivo",
  "pr-tasks": () => "Tarefas",
  "pr-proof": ({ proof }) => `Prova: ${proof}`,
  "pr-flags": ({ flags }) => `Marcas: ${flags.join(", ")}`,
  "pr-removed": ({ tests }) => `Testes removidos: ${tests}`,
  "pr-not-done": ({ status }) => `Não incluída: o status é ${status}.`,
  "pr-more": ({ tasks }) => `Tarefas que não couberam aqui: ${tasks}.`,
};
