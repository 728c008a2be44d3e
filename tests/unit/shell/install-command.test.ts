import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { installCommand, scriptForShim } from '#main/shell/os/install-command.ts';
import { tempFolder } from '../../support/core.ts';

test.skipIf(process.platform === 'win32')('the command hands its words to the shim, wherever that is', () => {
  const folder = join(tempFolder(), "it's $here");
  const [shim, command] = [join(folder, 'shim'), join(folder, 'bin/seiche')];
  mkdirSync(folder);
  writeFileSync(shim, '#!/bin/sh\nprintf "%s|" "$@"', { mode: 0o755 });
  installCommand(command, scriptForShim('/moved/away'));
  installCommand(command, scriptForShim(shim));
  expect(execFileSync(command, ['latest', 'a b'], { encoding: 'utf8' })).toBe('latest|a b|');
});

test("someone else's seiche is left alone", () => {
  const command = join(tempFolder(), 'seiche');
  writeFileSync(command, 'mine');
  expect(() => installCommand(command, scriptForShim('/shim'))).toThrow('already exists');
  expect(readFileSync(command, 'utf8')).toBe('mine');
});
