// Brazilian Portuguese. Model-translated, and not reviewed by a native speaker.
import { designPages } from "./english-design.ts";
import { interviewPages } from "./english-interview.ts";
import { conflictPages } from "./english-planning.ts";
import { replanPages } from "./english-replan.ts";
import { stepsPages } from "./english-steps.ts";
import { bullets, markdownCode, markdownText, paragraphs } from "./markdown.ts";
import type { Catalogue } from "./message.ts";
import { planPages } from "./plan-page.ts";
import { count, listWith } from "./words.ts";

const list = listWith((left) => ` e mais ${left}`);
const mark = (recommended: boolean): string => (recommended ? " (recomendado)" : "");
const reviewCount = (reviews: number): string => `${reviews} ${reviews === 1 ? "revisão" : "revisões"}`;
const complexities = { trivial: "trivial", standard: "padrão", complex: "alta", massive: "muito alta" };
const trends = {
  converging: "Os erros estão diminuindo.",
  stalled: "Atenção: a revisão estagnou, com tantos erros quanto antes.",
  oscillating: "Atenção: os erros diminuíram e voltaram a aumentar.",
  diverging: "Atenção: os erros estão aumentando.",
};

export const catalogue: Partial<Catalogue> = {
  // Plans
  ...planPages({
    title: (goal) => `Plano: ${goal}`,
    after: (tasks) => `depois de ${tasks}`,
    writes: (paths) => `escreve em ${paths}`,
    writesAny: "escreve em qualquer arquivo, por isso roda sozinha",
    writesMore: "pode escrever em outros arquivos, que são mostrados à auditoria",
    proposed: "tem caminhos ou comandos propostos por um planejador",
    configures: (paths) => `**pode alterar a configuração dos testes:** ${paths}`,
    undeclared: (paths) => `precisa perguntar antes de alterar ${paths}, que o plano não lista em \`configures\``,
    runs: (command) => `executa ${command}`,
    inFolder: (command, folder) => `${command} em ${folder}`,
    unverified: "não tem comando, por isso ficará sem verificação",
    uncommitted: "Seus arquivos sem commit que as tarefas podem alterar",
    uncommittedNote: "Os agentes partem do último commit. Eles não verão essas alterações nem mexerão nelas.",
    findings: "Apontamentos",
    total: (tasks, workers, verdict) =>
      `${count(tasks, "tarefa")}, ${count(workers, "agente")} se nenhuma tentativa falhar. Veredito: ${verdict}.`,
    unlisted: "Nenhuma pessoa aprovou este plano, e `commands.allow` não cobre:",
  }),
  ...conflictPages({ impact: "Impacto", recommended: "Recomendado" }),
  ...replanPages({
    reason: "O planejador diz",
    impact: "Impacto",
    changed: "Alteradas",
    dependants: "À espera delas",
    restarted: "Trabalho em andamento que será descartado ou reiniciado",
    warnings: "Avisos",
    changes: "Alterações",
  }),
  ...stepsPages({
    inScope: "No escopo",
    outOfScope: "Fora do escopo",
    columns: "| # | Ação | Arquivos / áreas afetadas | Complexidade | Par. |",
    risk: "Risco",
    mitigation: "Mitigação",
    need: "Depende de",
    assumption: "Premissa",
    none: "Nada.",
    complexities: { low: "Baixa", medium: "Média", high: "Alta" },
  }),
  "steps-title": ({ title }) => `## Plano: ${markdownText(title)}`,
  "steps-heading": ({ part }) =>
    `### ${{ context: "Contexto", scope: "Escopo", approach: "Abordagem", steps: "Etapas", risks: "Riscos e dependências", done: "Definição de pronto" }[part]}`,
  "steps-none": () => "Nada.",
  "steps-allowed": () => "### O que a aprovação permite",
  "steps-closer": () =>
    'Aguardando sua aprovação. Responda "aprovado" para prosseguir, ou diga o que deve mudar.\n\nEtapas com a mesma letra em Par. rodam juntas. Uma com `---` espera todas as anteriores.',
  "steps-feedback": ({ feedback }) => `Revisado após o seu comentário: ${markdownText(feedback)}`,
  "steps-replan": ({ reason, dropped }) =>
    paragraphs(
      `O trabalho parou, e o plano precisa mudar. ${markdownText(reason)}`.trim(),
      dropped.length > 0 && `Etapas removidas: ${dropped.join(", ")}.`,
      "Só as etapas restantes são mostradas. Cancelar mantém o plano anterior, com o trabalho parado.",
    ),
  ...designPages({
    title: "Resumo do design",
    issues: "Problemas em aberto",
    decisions: "Principais decisões",
    decisionColumns: ["Tema", "Escolha", "Perguntado"],
    yes: "sim",
    no: "não",
    tasks: "Grafo de tarefas",
    taskColumns: ["ID", "Assunto", "Dependências", "Complexidade"],
    files: "Arquivos criados",
    complexity: (complexity) => `Complexidade: ${complexities[complexity]}`,
    interview: (rounds) => `Entrevista: ${count(rounds, "rodada")}`,
    review: (ending, reviews) => `Revisão: ${ending} (${reviewCount(reviews)})`,
    endings: {
      passed: "aprovada",
      budget: "**dispensada**, pois as tentativas se esgotaram",
      skipped: "**dispensada** por uma pessoa",
      unavailable: "**dispensada** por uma pessoa, pois nenhum revisor pôde rodar",
      edited: "**dispensada** por uma pessoa, pois o documento foi editado depois dela",
    },
  }),

  // Questions
  "approval-question": () => "Você aprova este plano?",
  "approval.approve": () => "Aprovar e prosseguir",
  "approval.adjust": () => "Ajustar primeiro",
  "approval.cancel": () => "Cancelar",
  "confirmation-question": ({ tasks, path }) => `O plano em ${path} tem ${count(tasks, "tarefa")}. E agora?`,
  "confirmation.verify": () => "Verificar o plano (recomendado)",
  "confirmation.execute": () => "Iniciar a execução",
  "confirmation.review": () => "Ver o status",
  "commands-question": () => "Estes comandos podem rodar nesta máquina?",
  "commands.allow": () => "Permitir",
  "commands.cancel": () => "Cancelar a sessão",
  "edited-question": ({ paths, workers }) =>
    `Houve alteração em ${paths.join(" e ")} durante o turno de ${list(workers)}. Foi você?`,
  edited: () => "Um agente pode ter feito esta edição. Se não foi você, desfaça-a e execute a sessão novamente.",
  "edited.accept": () => "Sim: continuar com a edição",
  "edited.cancel": () => "Cancelar a sessão",
  "strategy-question": () => "Para onde deve ir o trabalho concluído?",
  "strategy.worktree": ({ recommended, base, path, isolate }) =>
    `Worktree isolada${mark(recommended)}: a partir de ${base ?? "HEAD"}, em ${path}, isolamento do Docker ${isolate ? "ligado" : "desligado"}`,
  "strategy.branch": ({ recommended, name }) => `Nova branch${mark(recommended)}: ${name}`,
  "strategy.current": () => "Branch atual",
  "strategy.other": () => "Outra: uma nova branch com o nome que você escolher",
  "branch-name-question": () => "Como a nova branch deve se chamar?",
  "branch-name-unusable": ({ name }) => `${markdownCode(name)} já existe ou não é um nome válido de branch.`,
  "branch-name.accept": ({ name }) => `Usar ${name}`,
  "branch-name.other": () => "Outro nome",
  "baseline-question": ({ command }) =>
    `${markdownCode(command)} falha antes de qualquer trabalho, então sua falha não prova que um teste novo funciona. E agora?`,
  "baseline.require": () => "Continuar: ele deve passar quando a tarefa terminar",
  "baseline.ignore": () => "Continuar sem este comando",
  "baseline.retry": () => "Executar de novo: já corrigi",
  "scope-question": ({ task, paths }) => `A tarefa ${task} pode alterar também ${paths.join(", ")}?`,
  "scope-reason": ({ reason, configures }) =>
    paragraphs(
      `O agente diz: ${markdownText(reason)}`,
      configures.length > 0 &&
        `**Isso permite que ele mude como os testes rodam:** ${configures.map(markdownCode).join(", ")}`,
    ),
  "scope.allow": () => "Permitir",
  "scope.refuse": () => "Recusar: ele deve resolver sem isso",
  "degraded-question": ({ task }) => `Não é possível iniciar um agente para auditar a tarefa ${task}. E agora?`,
  "degraded.backfill_missing_roles": () => "Tentar a auditoria de novo",
  "degraded.switch_provider_and_retry": () => "Parar, para eu escolher outro host",
  "degraded.continue_degraded": () => "Aceitar a tarefa sem auditoria; eu vou conferir",
  "degraded.cancel_execution": () => "Cancelar a sessão",
  "conflicts-question": ({ conflicts }) =>
    `O objetivo tem ${count(conflicts, "conflito")} com o código existente. E agora?`,
  "conflicts.accept_all": () => "Aceitar tudo: planejar como recomendado",
  "conflicts.review_each": () => "Revisar um a um",
  "conflicts.skip": () => "Pular: deixar com o planejador",
  "conflict-question": ({ area }) => `Como o plano deve tratar ${area}?`,
  "conflict-strategy": ({ id, recommended }) =>
    ({
      refactor: "Refatorar o código existente",
      adapt: "Adaptar o trabalho novo a ele",
      isolate: "Isolar o trabalho novo",
      defer: "Adiar esta área",
    })[id] + mark(recommended),
  "status-question": ({ tasks }) =>
    `A lista TODO e os arquivos de tarefas divergem sobre estas estarem concluídas: ${list(tasks)}. Elas estão?`,
  "status.keep": () => "Sim, estão concluídas",
  "status.redo": () => "Não, execute-as",
  "clarification.other": () => "Outra: com suas palavras",
  "clarification.skip": () => "Deixar com o planejador",
  "replan-question": () => "Aplicar estas alterações ao plano?",
  "replan.apply": () => "Aplicar",
  "replan.adjust": () => "Ajustar primeiro",
  "replan.cancel": () => "Manter o plano como está",
  "review-question": ({ path }) => `O design em ${path} não passou na revisão. E agora?`,
  "review.fix": () => "Corrigir os problemas (recomendado)",
  "review.direct": () => "Corrigir como eu indicar",
  "review.skip": () => "Pular: dispensar a revisão e passar os problemas aos agentes",
  "review.cancel": () => "Cancelar",
  "reviewer-question": ({ error }) => `Não foi possível revisar o design. E agora? (${error})`,
  "reviewer.retry": () => "Tentar de novo",
  "reviewer.waive": () => "Dispensar a revisão e continuar sem ela",
  "reviewer.cancel": () => "Cancelar",
  "unreviewed-question": ({ path }) =>
    `${path} foi editado e já não é o design que foi revisado e planejado. Os agentes vão lê-lo. E agora?`,
  "unreviewed.waive": () => "Dispensar a revisão da minha edição e continuar",
  "unreviewed.retry": () => "Conferir de novo: desfiz a edição",
  "unreviewed.cancel": () => "Cancelar",
  ...interviewPages({
    round: (number) => `Rodada ${number}`,
    areas: { "technical-detail": "Detalhes técnicos", "edge-cases": "Casos extremos", performance: "Desempenho" },
  }),
  "interview-recommended": ({ label }) => label + mark(true),
  "interview.other": () => "Outra: com suas palavras",
  "interview-end-question": () => "Isso basta para prosseguir?",
  "interview-end.sufficient": () => "Suficiente: prosseguir",
  "interview-end.continue": () => "Continuar: faça mais perguntas",
  "interview-areas-question": () => "Quais áreas a próxima rodada deve cobrir?",
  "interview-areas.other": () => "Outra: uma área que você indicar",
  "dialog-skip": () => "Deixar sem resposta",
  "dialog-details": ({ label }) => `${label}: informe os detalhes`,
  "dialog-blank": () => "Digite uma resposta ou pressione Esc para deixá-la em aberto.",
  "dialog-type": ({ label }) => `${label}: digite os detalhes como resposta.`,
  "dialog-needs-text": () => "Pede detalhes",
  "dialog-several": () => "É possível escolher mais de uma.",
  "dialog-more": () => "Mais opções",
  "dialog-more-hint": () => "Mostrar as outras opções",
  "dialog-not-now": () => "Agora não",
  "dialog-not-sure": () => "Não sei",
  "dialog-open-hint": () => "Deixar a pergunta em aberto",

  // Progress
  "progress-completed": ({ step, action, done, total }) =>
    `✅ Etapa ${step} concluída (${done} de ${total}): ${action}`,
  "progress-skipped": ({ step, action }) => `⏭️ Etapa ${step} pulada: ${action}`,
  "progress-untimed": () => "sem medição",
  "progress-checklist": ({ done, total }) => `Pendências ${done}/${total}`,
  "progress-step": ({ step, action }) => `Etapa ${step}: ${action}`,
  "progress-more": ({ steps }) => `Mais ${count(steps, "etapa")} fora desta lista`,
  "progress-closing": ({ total, sum, wall }) =>
    `✅ Plano concluído: ${count(total, "etapa")}, e nada pendente.\n⏱️ ${sum} na soma das etapas, ${wall} do início ao fim`,
  "check-in-times": ({ started, elapsed }) => `Início: ${started} UTC, tempo decorrido: ${elapsed}`,
  "check-in-columns": () => "| # | Etapa | Status |",
  "check-in-done": () => "✅ concluída",
  "check-in-running": () => "⏳ em andamento",
  "check-in-waiting": () => "🕐 aguardando",

  // Why a run stopped
  "question-open": ({ text }) => `Aguardando uma resposta: ${text}`,
  "ready-to-resume": () => "Pronto para continuar. Execute a sessão novamente.",
  interrupted: () =>
    "A última execução foi interrompida. Execute a sessão novamente para continuar; as tarefas concluídas são mantidas.",
  aborted: () =>
    "A execução foi parada. Execute a sessão novamente para continuar; as tarefas concluídas são mantidas.",
  cancelled: ({ by }) => `Cancelada por ${by}.`,
  "plan-only": () => "O plano está aprovado, e esta execução era só para planejar. Execute a sessão para realizá-lo.",
  "plan-blocked": ({ problems }) =>
    `O plano não pode ser executado. Corrija-o e execute-o novamente.\n${bullets(problems)}`,
  "tasks-blocked": ({ tasks }) =>
    `Bloqueio em: ${list(tasks)}. Marque a tarefa como pending para tentar de novo, ou como skipped ou completed, e execute a sessão novamente.`,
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
  "cost-unknown": () =>
    "Um agente não informou o custo, então não é possível respeitar o limite de gasto. Remova-o (--max-cost none) e execute a sessão novamente.",
  "no-commits": () =>
    "O repositório não tem commits, e as tarefas partem de um. Faça o primeiro commit e execute a sessão novamente.",
  "branch-exists": ({ branch }) => `A branch ${branch} já existe. Escolha outro nome e execute a sessão novamente.`,
  "no-base-branch": ({ base }) =>
    `A branch ${base} não existe. Corrija worktreeBaseBranch e execute a sessão novamente.`,
  "git-refused": ({ refusal }) =>
    `O Git se recusou a atualizar o seu checkout, e nada nele foi alterado. Resolva isso e execute a sessão novamente.\n${refusal}`,
  "setup-broken": ({ command, tail }) =>
    `${markdownCode(command)} não consegue preparar um checkout, mesmo sem as alterações das tarefas. Corrija isso, ou mude \`setup\`, e execute a sessão novamente.\n${tail.trim()}`.trim(),
  "switch-host": () => "Execute a sessão novamente com um host capaz de auditar.",
  "steps-replan-rejected": () =>
    "O plano continua como estava, e o trabalho parou. Execute a sessão novamente para seguir com ele.",
  "steps-still-blocked": ({ steps }) =>
    `O plano continua como estava, e o trabalho parou na etapa ${list(steps)}. Replaneje, marque a etapa como pending, skipped ou completed, ou cancele a sessão.`,

  // Notices
  landing: ({ git, branch, worktree }) =>
    git
      ? `As tarefas concluídas vão para ${branch ? `a branch ${branch}` : "o HEAD desanexado"}${worktree ? `, em ${worktree}` : ""}.`
      : "Este não é um repositório git, então as tarefas rodam na própria pasta, uma de cada vez.",
  verified: ({ verdict, findings, unassessed = [], path }) =>
    `Veredito: ${verdict}, com ${count(findings, "apontamento")}.${unassessed.length > 0 ? ` Nenhum revisor avaliou as dimensões ${unassessed.join(", ")}.` : ""}${path ? ` Veja ${path}.` : ""}`,
  finished: ({ branch, base, verified, kept }) =>
    `${branch} foi mesclada em ${base}${verified ? ", e seus comandos passaram de novo" : ""}.${kept ? ` Não foi possível removê-la: ${kept}` : ""}`,
  archived: ({ folder }) => (folder ? `Arquivada em ${folder}.` : "Arquivada. Não havia pasta para mover."),
  "plan-edited": ({ path }) => `${path} mudou, então o plano dele substitui o anterior e precisa de aprovação.`,
  "status-edited": ({ path }) => `Status editados em ${path} não alteram a sessão. Use "task set" para isso.`,
  "document-edited": ({ path }) => `${path} foi editado à mão. Ele fica como está, e a sessão não o segue.`,
  "conflicts-skipped": ({ risk }) => `O risco de conflito é ${risk}, então os conflitos não foram analisados.`,
  "conflicts-failed": () => "A análise de conflitos falhou, então o plano é feito sem ela.",
  "tasks-grouped": ({ before, after }) => `Tarefas com o mesmo contexto foram unidas: de ${before} para ${after}.`,
  "proposals-due": () =>
    "Ao executar este plano, um planejador propõe os comandos e caminhos que faltam, e depois você o aprova.",
  "proposals-failed": () => "Nenhum comando ou caminho válido foi proposto, então o plano roda como está escrito.",
  "carried-over": ({ session, tasks }) =>
    `A sessão ${session} já concluiu ${list(tasks)}. Para refazer uma tarefa, marque-a como pending.`,
  "replan-dropped": ({ error }) => `O replanejamento foi descartado, e o plano continua como estava. ${error}`,
  "strategy-fixed": ({ strategy }) => `O trabalho desta sessão começou com a estratégia ${strategy}, que será mantida.`,
  "progress-missed": ({ path, tasks }) => `${path} mudou, então não foi possível marcar nele: ${list(tasks)}.`,
  "progress-failed": ({ path, error }) => `Não foi possível gravar o progresso em ${path}: ${error}`,
  replanned: ({ changes }) => `O plano mudou.\n${bullets(changes)}`,
  "replan-empty": ({ reason, scope }) =>
    `O planejador não propõe alterações${scope === "comprehensive" ? "" : ` no escopo ${scope} (--scope define outro)`}: ${reason}`,
  "step-blocked": ({ id, action }) =>
    `A etapa ${id} não pode seguir como planejado, então nenhuma outra começa: ${markdownText(action)}`,
  "design-context-used": ({ folder }) => `O contexto em ${folder} será usado, então nada é explorado.`,
  "design-complexity": ({ complexity }) => `A complexidade do objetivo é ${complexities[complexity]}.`,
  "design-written": ({ path }) => `O design está em ${path}.`,
  "design-review-passed": ({ review }) => `O design passou na revisão ${review}.`,
  "design-review-failed": ({ review, budget, errors, trend }) =>
    `A revisão ${review} de ${budget} encontrou ${count(errors, "erro")}.${trend ? ` ${trends[trend]}` : ""}`,
  "design-review-waived": ({ reviews, path }) =>
    `O design não passou em ${reviewCount(reviews)}, então a revisão foi dispensada. Os problemas em aberto estão em ${path}, e os agentes os recebem.`,
  "plan-reason": ({ reason }) =>
    ({
      "reads-only": "Isto não altera nada, então não precisa de plano.",
      typo: "Corrigir, a seu pedido, um erro de digitação em uma só linha não precisa de plano.",
      "changes-files": "Isto altera arquivos, então precisa de um plano aprovado.",
      "changes-state": "Este comando pode alterar algo, então precisa de um plano aprovado.",
      design: "Esta é uma decisão de design, então precisa de um plano aprovado.",
      document: "Isto gera um documento, então precisa de um plano aprovado.",
      delegates: "Isto passa trabalho a outro agente, então precisa de um plano aprovado.",
      "several-steps": "Isto leva várias etapas, então precisa de um plano aprovado.",
      doubt: "Não está claro que isto não altera nada, então precisa de um plano aprovado.",
    })[reason],
  "plan-not-skipped": () =>
    "Um plano curto se lê em instantes e evita um mal-entendido antes que ele custe trabalho, por isso o plano vem primeiro.",
  "context-advisory": () =>
    "Esta conversa pode estar usando boa parte do contexto. Considere compactá-la ou começar uma nova sessão.",
};
