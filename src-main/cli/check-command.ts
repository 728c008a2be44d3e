// The words of `seiche check`. What runs them is loaded only when it is used.
import { Option, type Command } from 'commander';
import { singleOption } from '#main/launch/typed-words.ts';
import { depthOption, jsonOption, parameterOption } from './arguments.ts';
import { parseDays } from './dates.ts';

export function addCheckCommand(program: Command, platformHelp: string): Command {
  return program
    .command('check')
    .description('propose doubtful periods of a platform, each with a reason')
    .argument('<platform>', platformHelp)
    .addOption(parameterOption())
    .addOption(depthOption())
    .addOption(
      singleOption(
        '--from <date>',
        "the first UTC day (default: the record's)",
        (text) => parseDays(text).first,
      ),
    )
    .addOption(singleOption('--to <date>', 'the last UTC day, included', (text) => parseDays(text).last))
    .addOption(
      new Option('--all', 'list the excluded and dismissed findings too').conflicts(['dismiss', 'reopen']),
    )
    .addOption(new Option('--dismiss', 'mark the findings that are listed as sound').conflicts('reopen'))
    .option('--reopen', 'take back the dismissals of these parameters and days')
    .addOption(jsonOption());
}
