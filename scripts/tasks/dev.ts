import { electronArguments, findElectron, hasDisplay } from '#main/launch/find-electron.ts';
import { ROOT, run, tool } from '../lib/tools.ts';

const electron = hasDisplay()
  ? findElectron(ROOT, () => console.error('Downloading Electron...'))
  : { problem: 'There is no display' };

if ('problem' in electron) {
  console.error(
    `${electron.problem}, and \`npm run dev\` needs a window. \`npm start\` can serve a browser instead.`,
  );
  process.exitCode = 1;
} else {
  const dev = tool('electron-vite', 'dev', '--watch', '--', ...electronArguments(process.argv.slice(2)));
  process.exitCode = run(dev, { ELECTRON_EXEC_PATH: electron.path, ELECTRON_RUN_AS_NODE: undefined }) ? 0 : 1;
}
