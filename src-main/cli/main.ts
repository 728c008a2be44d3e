import { join } from 'node:path';
import { runProgram } from './program.ts';

// A reader that has seen enough, such as `head`, closes the pipe. That is no failure.
process.stdout.on('error', () => process.exit());

void runProgram({
  args: process.argv.slice(2),
  projectFolder: join(import.meta.dirname, '../..'),
  rendererFolder: join(import.meta.dirname, '../renderer'),
}).then((exitCode) => {
  process.exitCode = exitCode;
});
