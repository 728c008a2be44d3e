// npm runs this before it packs Seiche or installs it from git, and the package needs `out` built. It also
// runs it after every install in a checkout, where each npm script builds for itself and this would only wait.
import { realpathSync } from 'node:fs';
import { installWhatIsMissing } from './lib/install.js';
import { runInProjectNode } from './lib/project-node.cjs';

const { npm_command, npm_config_global, npm_config_location, npm_config_local_prefix = '.' } = process.env;
const isCheckoutInstall =
  ['ci', 'install'].includes(npm_command) &&
  npm_config_global !== 'true' &&
  npm_config_location !== 'global' &&
  realpathSync(npm_config_local_prefix) === realpathSync('.');

if (!isCheckoutInstall) {
  installWhatIsMissing();
  runInProjectNode('scripts/tasks/build.ts', []);
}
