import { type Command, Help, type HelpConfiguration } from "commander";

/** A description with less room than this beside its term goes below it. */
const narrowest = 30;

/** How help is laid out in `width` columns. */
export function helpLayout(width: number): HelpConfiguration {
  return {
    helpWidth: width,
    minWidthToWrap: 1,
    showGlobalOptions: true,
    subcommandTerm,
    formatItem(term, termWidth, description, helper) {
      if (width - termWidth - 4 >= narrowest)
        return Help.prototype.formatItem.call(helper, term, termWidth, description, helper);
      return `  ${term}\n${helper.boxWrap(description, width - 6).replace(/^/gm, "      ")}`;
    },
  };
}

/** A command's name with no arguments, so that the list fits a narrow terminal. A group of one is named in full. */
function subcommandTerm(command: Command): string {
  const [only, ...others] = command.commands;
  return only && others.length === 0 ? `${command.name()} ${only.name()}` : command.name();
}
