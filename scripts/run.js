// The start of every npm script: installs what is missing, then runs a task on the project's own Node.
import { fileURLToPath } from 'node:url';
import { installWhatIsMissing } from './lib/install.js';
import { runInProjectNode } from './lib/project-node.cjs';

const [task, ...args] = process.argv.slice(2);
installWhatIsMissing();
runInProjectNode(fileURLToPath(new URL(`tasks/${task}.ts`, import.meta.url)), args);
