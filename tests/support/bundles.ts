import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const question = (changes) => ({
  kind: 'events',
  platformKey: 'obs_1',
  otherKey: null,
  parameter: 'water-temperature',
  depth: null,
  from: null,
  to: null,
  months: null,
  options: { top: ['3'] },
  files: {},
  ...changes,
});

export const textOf = (folder, name) => readFileSync(join(folder, name), 'utf8');

export function edit(folder, name, change) {
  writeFileSync(join(folder, name), change(textOf(folder, name)));
}

/** As someone would who hides an edit. */
export function redoChecksums(folder) {
  const digest = (name) =>
    createHash('sha256')
      .update(readFileSync(join(folder, name)))
      .digest('hex');
  edit(folder, 'SHA256SUMS', (text) =>
    text.replace(/^\w+ {2}(.+)$/gm, (_, name) => `${digest(name)}  ${name}`),
  );
}

/** The calls of the Analyze screens, on a test's core. */
export function screensOf({ call, host, folder: parent }) {
  const open = async (name, folder) => {
    host.chooseFolder.mockResolvedValue(folder);
    return call(name, { folder: await call('analyze.chooseBundle', {}), ticket: 't' });
  };
  return {
    run: (changes = {}) => call('analyze.run', { request: question(changes), ticket: 't' }),
    save: async (changes = {}, figure = {}) => {
      host.chooseFolder.mockResolvedValue(parent);
      return (await call('analyze.saveBundle', { request: question(changes), figure, ticket: 't' })).folder;
    },
    reproduce: (folder) => open('analyze.reproduce', folder),
    latest: (folder) => open('analyze.latest', folder),
  };
}
