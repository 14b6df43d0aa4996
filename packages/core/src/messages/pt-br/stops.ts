import { bullets, markdownCode } from "../../base/markdown.ts";
import { count } from "../en/words.ts";
import type { Catalogue } from "../message.ts";
import { list } from "./words.ts";

export const stops: Partial<Catalogue> = {
  "question-open": ({ text }) => `Aguardando uma resposta: ${text}`,
  "ready-to-resume": () => "Pronto para continuar. Execute a sessão novamente.",
  interrupted: () =>
    "A última execução foi interrompida. Execute a sessão novamente para continuar; as tarefas concluídas são mantidas.",
  aborted: () =>
    "A execução foi parada. Execute a sessão novamente para continuar; as tarefas concluídas são mantidas.",
  cancelled: ({ by }) => `Cancelada por ${by}.`,
  "plan-only": () => "O plano está aprovado, e esta execução era só para planejar. Execute a sessão para realizá-lo.",
  "document-empty": () => "O planejador não encontrou trabalho restante no documento.",
  "plan-blocked": ({ problems }) =>
    `O plano não pode ser executado. Corrija-o e execute-o novamente.\n${bullets(problems)}`,
  "tasks-blocked": ({ tasks }) =>
    `Bloqueio em: ${list(tasks)}. Diga à tarefa o que mudar (tell), ou marque-a como pending, skipped ou completed, e execute a sessão novamente.`,
  "tasks-manual": ({ tasks }) =>
    `Aguardando uma pessoa fazer ${list(tasks)}. Depois, marque cada uma como completed e execute a sessão novamente.`,
  "tasks-unverified": ({ tasks }) =>
    `Esta execução exige tarefas verificadas, e nenhum comando verifica ${list(tasks)}. Dê a cada uma um comando verify, ou retire a exigência.`,
  "tests-still-fail": ({ task }) =>
    `Os testes da tarefa ${task} ainda falham, e não resta tarefa que os faça passar. Corrija o código ou adicione uma tarefa e execute a sessão novamente.`,
  "only-finished": ({ left }) =>
    `As tarefas escolhidas terminaram. Execute a sessão novamente para fazer mais ${count(left, "tarefa")}.`,
  "only-not-ready": ({ tasks }) =>
    `As tarefas escolhidas dependem de ${list(tasks)}. Escolha essas também, ou execute o plano inteiro.`,
  "token-limit": ({ used, limit }) =>
    `Foram usados ${used} tokens, e o limite é ${limit}. Aumente-o (--max-tokens, limits.tokens) e execute a sessão novamente.`,
  "cost-limit": ({ used, limit }) =>
    `Foram gastos US$ ${used.toFixed(2)}, e o limite é US$ ${limit}. Aumente-o (--max-cost, limits.cost) e execute a sessão novamente.`,
  "time-limit": ({ limit }) =>
    `A sessão atingiu o limite de ${limit} segundos de trabalho. Aumente-o (--max-time, limits.time) e execute a sessão novamente.`,
  "tokens-unknown": () =>
    "Um agente não informou a contagem de tokens, então não é possível respeitar o limite de tokens. Remova-o (--max-tokens none) e execute a sessão novamente.",
  "cost-unknown": () =>
    "Um agente não informou o custo, então não é possível respeitar o limite de gasto. Remova-o (--max-cost none) e execute a sessão novamente.",
  "no-commits": () =>
    "O repositório não tem commits, e as tarefas partem de um. Faça o primeiro commit e execute a sessão novamente.",
  "branch-exists": ({ branch }) => `A branch ${branch} já existe. Escolha outro nome e execute a sessão novamente.`,
  "no-base-branch": ({ base }) =>
    `A branch ${base} não existe. Corrija worktreeBaseBranch e execute a sessão novamente.`,
  "git-refused": ({ refusal }) =>
    `O Git não conseguiu atualizar o seu checkout. Resolva isso e execute a sessão novamente.\n${refusal}`,
  "setup-broken": ({ command, tail }) =>
    `${markdownCode(command)} não consegue preparar um checkout, mesmo sem as alterações das tarefas. Corrija isso, ou mude \`setup\`, e execute a sessão novamente.\n${tail.trim()}`.trim(),
  "switch-host": () => "Execute a sessão novamente com um host capaz de auditar.",
  "steps-replan-rejected": () =>
    "O plano continua como estava, e o trabalho parou. Execute a sessão novamente para seguir com ele.",
  "steps-still-blocked": ({ steps }) =>
    `O plano continua como estava, e o trabalho parou na etapa ${list(steps)}. Replaneje, marque a etapa como pending, skipped ou completed, ou cancele a sessão.`,
  "command-unavailable": ({ command, tail }) =>
    `O comando ${markdownCode(command)} de uma tarefa não consegue rodar, mesmo sem as alterações das tarefas. Dê a ele o que precisa ou mude o plano, e execute a sessão de novo.\n${tail.trim()}`.trim(),
  "check-unavailable": ({ command, tail }) =>
    `A verificação ${markdownCode(command)} do projeto não consegue iniciar. Instale o que ela precisa, acrescente isso a \`setup\` ou defina \`checks\`, e execute a sessão de novo.\n${tail.trim()}`.trim(),
  "real-test-failed": ({ id, task }) =>
    `O teste real de ${id} não passa, e nenhum marco pode ser enviado para consertá-lo. Faça o commit de uma correção no branch da sessão, ou replaneje (replan ${task}) para acrescentar trabalho ou trocar o comando. Depois execute de novo.`,
  "end-checks-failed": () =>
    "Todas as tarefas terminaram, mas o projeto não funciona como antes, e nenhuma tarefa pode ser enviada para consertá-lo. Faça o commit de uma correção no branch da sessão ou replaneje, e execute a sessão de novo. Se o comando de uma tarefa estiver desatualizado, marque essa tarefa como completed.",
};
