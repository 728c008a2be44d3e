// Retakes the manual's pictures from the built app's demo, or only those named:
//   npm run build && node scripts/pictures/take.ts [NAME...]
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, expect, type Page } from '@playwright/test';
import { DEFAULT_KIOSK_SETTINGS } from '#shared/domain/kiosk/settings.ts';
import { unwrap, type Result } from '#shared/domain/errors.ts';
import { decodeMessage, HTTP_PATHS } from '#shared/contract/transport.ts';
import { MINUTE, SECOND } from '#shared/time/time.ts';
import { findBrowser } from '../lib/find-browser.ts';
import { ROOT } from '../lib/tools.ts';
import { SCENES, SUMMER_DAY } from './scenes.ts';

const CLEVELAND = { name: 'Cleveland', latitude: 41.51, longitude: -81.69 };

const folder = mkdtempSync(join(tmpdir(), 'seiche-pictures-'));
const servers: ChildProcess[] = [];
const shift = SUMMER_DAY - Date.now();

/** Serves the demo with its clock moved to the summer, and gives its address. */
async function serve(...flags: string[]): Promise<string> {
  const moveClock = `data:text/javascript,const now = Date.now; Date.now = () => now() + ${shift};`;
  const command = [join(ROOT, 'out/main/cli.cjs'), 'serve', '--demo', '--data-dir', folder, ...flags];
  const server = spawn(process.execPath, ['--import', moveClock, ...command], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  servers.push(server);
  const [output] = (await once(server.stdout, 'data')) as [Buffer];
  return String(output).replace(/\n.*/s, '');
}

async function call(url: string, name: string, input: unknown): Promise<void> {
  const headers = { origin: new URL(url).origin };
  const reply = await fetch(url + HTTP_PATHS.call, {
    method: 'POST',
    headers,
    body: JSON.stringify({ name, input }),
  });
  unwrap(decodeMessage(await reply.text()) as Result<unknown>);
}

/** One answer often leads to another request, so this waits twice. */
async function settle(page: Page): Promise<void> {
  for (let round = 0; round < 2; round++) {
    await expect(page.locator('[role=progressbar]')).toHaveCount(0, { timeout: 2 * MINUTE });
    await page.waitForTimeout(2 * SECOND);
  }
}

/** Leaves out the keyboard's ring, and the temporary folder that a screen's command line names. */
async function tidy(page: Page, scroll: number): Promise<void> {
  await page.evaluate(`{
    document.activeElement.blur();
    document.querySelector('main > *').scrollTop = ${scroll};
    for (const flag of document.querySelectorAll('code > span')) {
      if (flag.textContent !== '--data-dir') continue;
      flag.nextSibling.data = flag.nextSibling.data.replace(/ ('.*?'|".*?"|\\S+)/, '');
      flag.remove();
    }
  }`);
}

const found = findBrowser();
if ('problem' in found) throw new Error(found.problem);
const browser = await chromium.launch({ executablePath: found.path, args: ['--enable-unsafe-swiftshader'] });
try {
  const url = await serve();
  await call(url, 'account.continueLocally', undefined);
  // The scenes' values are metric, and the default follows this computer's language.
  await call(url, 'preferences.update', { units: 'metric' });
  await call(url, 'kiosk.save', { ...DEFAULT_KIOSK_SETTINGS, title: 'Lake Erie today', home: CLEVELAND });
  const page = await browser.newPage({
    viewport: { width: 1280, height: 800 },
    locale: 'en-US',
    timezoneId: 'America/Detroit',
    reducedMotion: 'reduce',
  });
  await page.clock.setSystemTime(Date.now() + shift);
  const wanted = process.argv.slice(2);
  for (const [name, { route, act, scroll = 0, isKiosk }] of Object.entries(SCENES)) {
    if (wanted.length > 0 && !wanted.includes(name)) continue;
    await page.goto((isKiosk ? await serve('--kiosk') : url) + route);
    await page.getByRole('main').first().waitFor();
    await act?.(page);
    await page.mouse.move(0, 0);
    await settle(page);
    await tidy(page, scroll);
    await page.screenshot({ path: join(ROOT, `docs/guide/pictures/${name}.webp`), quality: 90 });
    console.log(name);
  }
} finally {
  await browser.close();
  for (const server of servers) if (server.kill()) await once(server, 'exit');
  rmSync(folder, { recursive: true });
}
