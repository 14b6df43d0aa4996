import { markdownText, paragraphs } from "../../base/markdown.ts";
import { count } from "../en/words.ts";
import { conflictPages } from "../layouts/conflicts.ts";
import { designPages } from "../layouts/design.ts";
import { documentPages } from "../layouts/document.ts";
import { planPages } from "../layouts/plan.ts";
import { replanPages } from "../layouts/replan.ts";
import { stepsPages } from "../layouts/steps.ts";
import type { Catalogue } from "../message.ts";
import { finding } from "./findings.ts";
import { complexities, reviewCount, units } from "./words.ts";

export const pages: Partial<Catalogue> = {
  ...planPages({
    title: (goal) => `Plano: ${goal}`,
    doneWhen: "Pronto quando:",
    decisions: "O que o planejador decidiu",
    risks: "Riscos",
    after: (tasks) => `depois de ${tasks}`,
    writes: (paths) => `escreve em ${paths}`,
    writesAny: "escreve em qualquer arquivo, por isso roda sozinha",
    writesMore: "pode escrever em outros arquivos, que são mostrados à auditoria",
    proposed: "tem caminhos ou comandos propostos por um planejador",
    configures: (paths) => `**pode alterar a configuração dos testes:** ${paths}`,
    undeclared: (paths) => `precisa perguntar antes de alterar ${paths}, que o plano não lista em \`configures\``,
    runs: (command) => `executa ${command}`,
    inFolder: (command, folder) => `${command} em ${folder}`,
    prints: (command, text) => `${command}, que deve imprimir ${text}`,
    realTest: (command) => `é seguida pelo teste real, ${command}`,
    validator: (name) => `é seguida pelo teste de uma pessoa: ${name} recebe a pergunta`,
    unverified: "não tem comando, por isso ficará sem verificação",
    commit: (text) => `mensagem do commit: ${text}`,
    breaksChecks: "**pode deixar as verificações do projeto falhando**, para uma tarefa posterior corrigir",
    checks: "As verificações do projeto, que devem continuar passando",
    atEnd: (command) => `${command}, só no fim`,
    uncommitted: "Seus arquivos sem commit que as tarefas podem alterar",
    uncommittedNote: "Os agentes partem do último commit. Eles não verão essas alterações nem mexerão nelas.",
    findings: "Apontamentos",
    reviewers: (roles) => `O trabalho de cada tarefa também precisa passar por estes revisores: ${roles}.`,
    finding,
    severities: { critical: "crítico", high: "alto", medium: "médio", low: "baixo" },
    statuses: { completed: "concluída", skipped: "ignorada", blocked: "bloqueada", failed: "com falha" },
    total: (tasks, workers, unit) =>
      `${count(tasks, units[unit])}, ${count(workers, "agente")} se nenhuma tentativa falhar.`,
    blocked: "**O plano só pode ser executado depois que os apontamentos críticos forem corrigidos.**",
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
  ...documentPages({
    title: (path) => `O destino de cada parte de ${path}`,
    fates: {
      finished: "concluída no documento",
      background: "contexto",
      done: "**já feita, segundo o planejador**",
      "left-out": "**deixada de fora**",
    },
    needsPerson:
      "Parte do trabalho fica sem tarefa só pela palavra do planejador, por isso uma pessoa precisa decidir.",
  }),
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
};
