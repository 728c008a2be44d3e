import { once } from 'node:events';
import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';
import { readRecordedText } from './replay.ts';

/** The recordings, by the names that GLERL's servers give them. */
export function recordedFiles() {
  const same = ['g2021_2022_ice.dat', 'g2022_2023_ice.dat', 'g2023_2024_ice.dat']
    .concat('all_year_glsea_avg_e_C.csv', 'all_year_glsea_avg_o_C.csv')
    .map((name) => [name, name]);
  const histories = ['eri', 'sup'].map((lake) => [`${lake}.txt`, `ice_daily_${lake}_1973-2020.txt`]);
  return Object.fromEntries(
    [...same, ...histories].map(([name, file]) => [name, readRecordedText(`glerl/${file}`)]),
  );
}

const FOLDERS = {
  dat: '/apps/coastwatch/webdata/statistic/ice/dat',
  csv: '/apps/coastwatch/webdata/statistic/csv',
  txt: '/www/data/ice/glicd/daily',
};

/** Both hosts on loopback. A test may change `files`, put `apps` or `www` in `down`, and read `asked`. */
export async function serveGlerl(files) {
  const [asked, down] = [[], new Set()];
  const server = createServer(({ url }, response) => {
    const name = url.split('/').at(-1);
    asked.push(name);
    if (down.has(url.split('/')[1])) response.writeHead(500).end('Oops');
    else if (name in files && url === `${FOLDERS[name.slice(-3)]}/${name}`) response.end(files[name]);
    else response.writeHead(404, { 'content-type': 'text/html' }).end('<h1>Not Found</h1>');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const origin = `http://127.0.0.1:${server.address().port}`;
  return { files, asked, down, services: { glerl: `${origin}/apps`, glerlHistory: `${origin}/www` } };
}
