import { bullets, markdownCode, markdownText } from "../../base/markdown.ts";
import { count } from "../en/words.ts";
import type { Catalogue } from "../message.ts";
import { complexities, list, reviewCount } from "./words.ts";

const trends = {
  converging: "Os erros estão diminuindo.",
  stalled: "Atenção: a revisão estagnou, com tantos erros quanto antes.",
  oscillating: "Atenção: os erros diminuíram e voltaram a aumentar.",
  diverging: "Atenção: os erros estão aumentando.",
};

export const notices: Partial<Catalogue> = {
  "landing-base": ({ base, current }) => `Ela parte de ${base}, e não de ${current}, em que você está agora.`,
  "strategy-unclear": ({ problem }) => `Não foi possível seguir sua resposta; escolha de novo. ${problem}`.trim(),
  landing: ({ git, branch, worktree }) =>
    git
      ? `As tarefas concluídas vão para ${branch ? `a branch ${branch}` : "o HEAD desanexado"}${worktree ? `, em ${worktree}` : ""}.`
      : "Este não é um repositório git, então as tarefas concluídas vão para esta pasta.",
  verified: ({ verdict, findings, unassessed = [], path }) =>
    `Veredito: ${verdict}, com ${count(findings, "apontamento")}.${unassessed.length > 0 ? ` Nenhum revisor avaliou as dimensões ${unassessed.join(", ")}.` : ""}${path ? ` Veja ${path}.` : ""}`,
  finished: ({ branch, base, verified, kept, isEmpty }) =>
    (isEmpty
      ? `${branch} não tinha nada para mesclar, e ${base} ficou como estava.`
      : `${branch} foi mesclada em ${base}${verified ? ", e seus comandos passaram de novo" : ""}.`) +
    (kept ? ` Não foi possível removê-la: ${kept}` : ""),
  "documents-failed": ({ error, folder }) => `Não foi possível gravar os documentos em ${folder}: ${error}`,
  "ask-failed": ({ error }) => `A pergunta continua em aberto: ${error}`,
  "design-context-unreadable": ({ path }) => `${path} não é um objeto JSON, por isso ficou como está e não foi usado.`,
  "replan-unknown-task": ({ task }) =>
    `O plano não tem a tarefa ${JSON.stringify(task)}, por isso nada foi replanejado. Indique uma de suas tarefas, ou nenhuma.`,
  "task-file-edited": ({ path }) =>
    `${path} foi editado à mão. Ele fica como está, e será incorporado na próxima execução.`,
  "task-status-edited": ({ task, status }) =>
    `O estado no arquivo de uma tarefa não muda nada, e ${task} continua ${status}. Use "task set" para isso.`,
  "task-field-unread": ({ task, field, meant }) =>
    `${JSON.stringify(field)} no arquivo de ${task} fica em seu meta, e não tem efeito. Você quis dizer "${meant}"?`,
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
  "other-setup": () =>
    "`setup`, em plangate.yaml, escolhe outros comandos. Com `setup: []` nada é instalado, e o Python usa os pacotes do seu próprio ambiente.",
  "lacks-tool": () => "Instale o programa que falta, ou acrescente a `setup` o comando que o instala.",
  "lacks-file": ({ name }) =>
    `${markdownCode(name)} está na sua pasta e não no git, por isso falta nos checkouts. Indique-o em \`copy\` no plangate.yaml ou em .worktreeinclude, ou faça o commit dele.`,
  "lacks-variable": ({ name }) =>
    `Defina ${markdownCode(name)} onde você inicia o plangate, ou indique em \`copy\` o arquivo que a define. Se uma tarefa vai dispensá-la, cite-a na descrição dessa tarefa.`,
  "lacks-isolation": ({ name }) =>
    `${markdownCode(name)} rodaria o código da sua pasta, ou alteraria o seu próprio ambiente. Ative esse ambiente antes de iniciar o plangate e cite apenas o programa, como em \`python -m pytest\`. Cada checkout recebe então um ambiente próprio com os seus pacotes.`,
  "lacks-service": ({ name }) =>
    `Um serviço não responde${name && ` (${name})`}. Inicie-o você mesmo, ou em \`setup\` com um comando como \`docker compose up -d\`. Se uma tarefa vai fornecê-lo, cite-o na descrição dessa tarefa.`,
  "known-failures": ({ command, tests }) =>
    `${markdownCode(command)} falha antes de qualquer trabalho, por isso nenhuma tarefa leva a culpa.\n${bullets(tests)}`.trim(),
  unmet: ({ task }) =>
    `Um comando que o plano prometeu não passa, e a tarefa ${task} terá uma tentativa para consertar isso.`,
  "hook-changed": ({ task, paths }) =>
    `O hook pre-commit reescreveu ${list(paths)} quando a tarefa ${task} entrou, depois de qualquer auditoria.`,
  "end-checks-passed": ({ commands }) =>
    `As verificações deixadas para o fim não acharam nenhuma falha nova: ${list(commands.map(markdownCode))}.`,
  repairing: ({ task }) => `A tarefa ${task} quebrou algo que funcionava e terá uma tentativa para consertar.`,
  proof: ({ proved, others, failing, removed, commands }) =>
    [
      proved > 0 && `testes novos que falharam e depois passaram: ${proved}`,
      others > 0 && `testes que passam: ${others}`,
      proved + others + failing === 0 && `comandos que passaram, só pelo código de saída: ${commands}`,
      failing > 0 && `falhando: ${failing}`,
      removed > 0 && `removidos: ${removed}`,
    ]
      .filter(Boolean)
      .join("; "),
  "host-wait": ({ text, time, left }) => `${text}\nA execução continua sozinha em ${left}, às ${time} UTC.`,
  "wait-too-long": ({ time, limit }) =>
    `A próxima tentativa seria às ${time} UTC, e uma execução espera um host por no máximo ${limit} (timeouts.wait). Execute a sessão novamente então; o trabalho feito é mantido.`,
  "host-fallback": ({ text, role, host, time }) => `${text}\nAté ${time} UTC, os agentes ${role} usam ${host}.`,
  undone: ({ tasks }) => `Desfeitas e puladas: ${list(tasks)}.`,
  "undo-kept": ({ task }) => `${task} foi mantida.`,
  "undo-nothing": ({ task }) => `${task} não tem trabalho no branch, então nada foi desfeito.`,
  "undo-conflict": ({ task, paths }) =>
    `${task} não pode ser desfeita, pois commits posteriores mudaram as mesmas linhas de ${list(paths)}. Nada foi alterado. Desfaça antes o trabalho posterior, ou diga à tarefa (tell) o que retirar.`,
  "replan-after-workers": () =>
    "O replanejamento começa quando as tarefas em execução terminarem seu trabalho. Enquanto isso, nenhuma começa nem é integrada.",
  "unmerged-work": ({ session, branch }) =>
    `A sessão ${session} tem trabalho em ${branch} que falta no seu checkout, então este plano não o vê. Para partir dele, use finish ou replan naquela sessão.`,
  "design-waived-finding": ({ issues }) =>
    `A revisão do design foi dispensada${issues > 0 ? `, com ${count(issues, "problema")} em aberto` : ""}.`,
};
