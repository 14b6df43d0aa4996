/** The words that a terminal or a host's dialog puts around a question. */
export const englishDialog = {
  "dialog-skip": () => "Leave unanswered",
  "dialog-details": ({ label }: { label: string }) => `${label}: give the details`,
  "dialog-blank": () => "Type an answer, or press Escape to leave it open.",
  "dialog-type": ({ label }: { label: string }) => `${label}: type the details as your answer.`,
  "dialog-needs-text": () => "Asks for details",
  "dialog-several": () => "More than one may apply.",
  "dialog-more": () => "More options",
  "dialog-more-hint": () => "Show the other choices",
  "dialog-not-now": () => "Not now",
  "dialog-not-sure": () => "Not sure",
  "dialog-open-hint": () => "Leave the question open",
};
