// `seiche analyze` on held data beside pandas on Parquet, each as a whole process. Every target is a ratio.
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { makeFolder, removeFolder, resourcesIn } from '../support/files.ts';
import { seiche } from '../support/processes.ts';
import { PYTHON, pythonProblem } from '../support/python.ts';
import { lacksRecordings, NO_RECORDINGS, replayFlags, startReplay } from '../support/replay.ts';
import { judge, quantile, show } from './report.ts';

const ROUNDS = 9;
const QUESTIONS = {
  trend: ['--parameter', 'water-temperature', '--months', '6-8'],
  events: ['--parameter', 'wave-height', '--top', '10', '--with', 'wind-speed'],
};

const problem = lacksRecordings ? NO_RECORDINGS : pythonProblem('pandas', 'pyarrow', 'scipy');
if (problem) {
  console.error(`The benchmark ${problem}.`);
  process.exit(1);
}

/** The seconds of CPU that this process's ended children have used, which Linux counts in hundredths. */
function childrensCpu() {
  const [user, system] = readFileSync('/proc/self/stat', 'ascii').split(') ')[1].split(' ').slice(13);
  return (Number(user) + Number(system)) / 100;
}

async function measure(start) {
  const [startedAt, cpuBefore] = [performance.now(), childrensCpu()];
  const { stdout, stderr, code = 0 } = await start();
  if (code !== 0) throw new Error(stderr);
  const seconds = (performance.now() - startedAt) / 1000;
  return { seconds, cpu: childrensCpu() - cpuBefore, answer: JSON.parse(stdout) };
}

/** Whether Seiche's answer has all that the peer's has, but for rounding. */
function agrees(own, peer) {
  if (typeof peer === 'number') return Math.abs(own - peer) < 1e-6;
  if (typeof peer !== 'object' || peer === null) return own === peer;
  return Object.keys(peer).every((key) => agrees(own?.[key], peer[key]));
}

const [folder, replay] = [makeFolder(), await startReplay()];
const [flags, out] = [['--data-dir', folder, ...replayFlags(replay)], join(folder, 'out')];
await seiche(['download', '45004', '--format', 'parquet', '--out', out, ...flags]);
const parquet = join(out, resourcesIn(out)[0].path);

/** Medians. The first round fills the caches of files, of compiled code and of the check's findings. */
async function compare(kind) {
  const runs = { pandas: [], Seiche: [] };
  for (let round = 0; round <= ROUNDS; round++) {
    const script = join(import.meta.dirname, 'analyses_peer.py');
    const peer = await measure(() => promisify(execFile)(PYTHON, [script, kind, parquet]));
    const own = await measure(() =>
      seiche(['analyze', kind, '45004', ...QUESTIONS[kind], '--json', '--offline', ...flags]),
    );
    if (!agrees(own.answer, peer.answer))
      throw new Error(`The answers differ: ${JSON.stringify([own.answer, peer.answer])}`);
    if (round === 0) {
      console.log(`The first ${kind}, which also checks the record: ${own.seconds.toFixed(2)} s`);
      continue;
    }
    runs.pandas.push(peer);
    runs.Seiche.push(own);
  }
  const median = (all, key) =>
    quantile(
      all.map((run) => run[key]),
      0.5,
    );
  const [peer, own] = Object.values(runs).map((all) => ({
    seconds: median(all, 'seconds'),
    cpu: median(all, 'cpu'),
  }));
  show({
    [`${kind}, pandas`]: peer,
    [`${kind}, Seiche`]: own,
    Ratio: { seconds: own.seconds / peer.seconds, cpu: own.cpu / peer.cpu },
  });
  return [`${kind}: time over pandas's`, own.seconds / peer.seconds, 'at most', 0.5];
}

const targets = [await compare('trend'), await compare('events')];
await replay.close();
removeFolder(folder);
judge(targets);
