// Takes a real core through a life on the demo, and writes down what it asked for and what it gave.
import { renameSync } from 'node:fs';
import { basename } from 'node:path';
import pLimit from 'p-limit';
import { BLANK_REQUEST } from '#shared/domain/downloads.ts';
import { isEnded } from '#shared/domain/jobs.ts';
import { daysOf } from '#shared/time/time.ts';
import { startDemoPortal } from '#main/demo/demo-portal.ts';
import { livingFleet } from '#main/demo/life/apply-changes.ts';
import { openTestCore } from '../core.ts';
import { findJob, pathsOf } from '../downloads.ts';
import { copyFolder, makeFolder, readCsv, removeFolder, resourcesIn } from '../files.ts';
import { readRequest, sourceAt } from './source.ts';
import { buoyOf, firstName, schedule } from './steps.ts';

/** Gives an episode for each thing that Seiche was set to do. */
export async function live(life) {
  const platformKey = `obs_${life.datasetId}`;
  const { changes, acts } = schedule(life);
  const fleetAt = livingFleet([buoyOf(life.datasetId)], changes);
  const episodes = [];
  let now, seiche, unfinished;
  const clock = () => now;
  const portal = await startDemoPortal({ clock, fleetAt });
  const folder = makeFolder();

  function start() {
    const inTurn = pLimit(1);
    const { promise: killed, resolve: onKilled } = Promise.withResolvers();
    const watched = async (url, init) => {
      const episode = episodes.at(-1);
      const request = readRequest(new URL(url), fleetAt(now)[0]);
      if (request && !episode.isKilled && episode.kill?.at === episode.requests.length + 1) {
        episode.isKilled = true;
        if (episode.kill.how === 'abandon') copyFolder(folder, `${folder} left`);
        onKilled(opened.core.close());
      }
      if (episode.isKilled) throw new Error('Seiche has been ended.');
      const response = await fetch(url, init);
      const body = await response.arrayBuffer();
      // A sync reads a series only to find its last real reading, and stores none of it.
      const isLookUp = request?.kind === 'api' && opened.core.syncer.status().isSyncing;
      if (request && !isLookUp && response.status !== 400) episode.requests.push(request);
      return new Response(body, response);
    };
    const opened = openTestCore({
      services: portal.services,
      folder,
      clock,
      fetch: (url, init) => inTurn(watched, url, init),
    });
    return { ...opened, killed };
  }

  async function attempt(episode, work) {
    episodes.push(Object.assign(episode, { now, source: sourceAt(fleetAt(now)[0], now), requests: [] }));
    seiche ??= start();
    await work(episode).catch((error) => {
      if (!episode.isKilled) throw error;
    });
    if (!episode.isKilled) return true;
    await seiche.killed;
    seiche = undefined;
    if (episode.kill.how === 'abandon') {
      removeFolder(folder);
      renameSync(`${folder} left`, folder);
    }
    return false;
  }

  async function finish(episode) {
    const deadline = performance.now() + 20_000;
    let job;
    do {
      if (performance.now() > deadline) throw new Error(`The download never ends: ${JSON.stringify(job)}`);
      await new Promise((resolve) => setTimeout(resolve, 2));
      job = await findJob(seiche.call, unfinished.id);
    } while (!isEnded(job) || job.progress !== null);
    unfinished = undefined;
    const [path] = pathsOf(job);
    const entry = path && resourcesIn(job.folder).find((each) => each.path === basename(path));
    episode.file = {
      rows: path ? readCsv(path) : [],
      retrieved: entry?.seiche.retrieved_utc,
      said: job.items[0],
    };
  }

  /** By the names that Seiche now shows. */
  function namesOf(sensors) {
    const listed = seiche.core.catalog.series(platformKey).filter(({ parameterId }) => parameterId !== null);
    return listed.map(({ name }) => name).filter((name) => sensors.includes(firstName(name)));
  }

  async function download(episode) {
    const { sensors, range, mean } = episode;
    const [from, to] = daysOf(range);
    const parameters = sensors.length === 3 ? null : namesOf(sensors);
    const request = {
      platformKeys: [platformKey],
      parameters,
      from,
      to,
      mean,
      layout: 'long',
      units: 'metric',
    };
    const { id } = await seiche.call('downloads.start', { ...BLANK_REQUEST, ...request });
    unfinished = { id, kind: 'download', sensors, range, mean };
    await finish(episode);
  }

  function chart({ sensors, range }) {
    const [from, to] = daysOf(range);
    return seiche.call('observations.fetch', { platformKey, names: namesOf(sensors), period: { from, to } });
  }

  try {
    for (const act of acts) {
      now = act.now;
      // A download that was cut short goes on by itself at the next start.
      if (unfinished) await attempt({ ...unfinished }, finish);
      const force = act.kind === 'sync';
      await attempt({ kind: 'sync', kill: force ? act.kill : null }, () =>
        seiche.core.syncer.sync({ force }),
      );
      if (act.kind === 'chart') await attempt({ ...act }, chart);
      if (act.kind === 'download' && (await attempt({ ...act, mean: null }, download)))
        await attempt({ ...act, mean: 'day', kill: null }, download);
    }
    return episodes;
  } finally {
    await seiche?.core.close();
    await portal.close();
    removeFolder(folder);
  }
}
