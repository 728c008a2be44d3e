import { expect, test, vi } from 'vitest';
import { loadLabel } from '#core/model/label/load-label.ts';
import { autostartEntry } from '#main/shell/os/autostart-entry.ts';
import { trayMenu } from '#main/shell/os/tray-menu.ts';

const labelsOf = (items) => items.flatMap(({ label }) => label?.trim() ?? []);

test('the tray lists eight favorites, keeps their ampersands, and opens their charts', () => {
  const open = vi.fn();
  const favorite = { name: 'R&D', route: '/p', readings: [{ text: 'Wind', route: '/chart' }] };
  const items = trayMenu({ isSimulated: true, favorites: Array(10).fill(favorite) }, loadLabel(), { open });
  expect(labelsOf(items).slice(0, 3)).toEqual(['Simulated data', 'R&&D', 'Wind']);
  expect(labelsOf(items).slice(17)).toEqual([
    '2 more favorites',
    'Open Seiche',
    'Alerts',
    'Sync Now',
    'Quit Seiche',
  ]);
  items.find(({ label }) => label?.includes('Wind')).click();
  expect(open).toHaveBeenCalledWith('/chart');
});

test('the tray opens a saved place', () => {
  const open = vi.fn();
  const places = [{ text: 'Edgewater', route: '/place?at=-81.7,41.5' }];
  trayMenu({ isSimulated: false, places, favorites: [] }, loadLabel(), { open })[0].click();
  expect(open).toHaveBeenCalledWith('/place?at=-81.7,41.5');
});

test('the tray offers nothing that the label has switched off', () => {
  const label = { features: { alerts: false, favorites: true } };
  expect(labelsOf(trayMenu({ isSimulated: false, favorites: [] }, label, {}))).toEqual([
    'Your favorites show here',
    'Open Seiche',
    'Sync Now',
    'Quit Seiche',
  ]);
});

test('a folder with odd characters stays one argument of the autostart entry', () => {
  expect(autostartEntry(['/opt/my app', '100% "$x"\\\nHidden=true']).split('\n')[3]).toBe(
    String.raw`Exec="/opt/my app" "100%% \\"\\$x\\"\\\\\nHidden=true"`,
  );
});
