// The simulated fleet's history, as an ERDDAP server would give it.
import type { Reply, World } from '../reply.ts';
import { allDatasets } from './all-datasets.ts';
import { archiveId, datasetOf, type Dataset } from './datasets.ts';
import { infoPage } from './info-page.ts';
import { observations } from './observations.ts';
import { Refusal } from './refusal.ts';

const INFO_PATH = /^\/erddap\/info\/([^/]+)\/index\.json$/;
const TABLE_PATH = /^\/erddap\/tabledap\/([^/]+)\.json$/;

export function answerArchive(url: URL, world: World): Reply {
  try {
    return route(url, world);
  } catch (error) {
    if (error instanceof Refusal) return error.reply;
    throw error;
  }
}

function route({ pathname, search }: URL, world: World): Reply {
  const infoId = INFO_PATH.exec(pathname)?.[1];
  if (infoId) return infoPage(findDataset(infoId, world));
  const tableId = TABLE_PATH.exec(pathname)?.[1];
  if (!tableId) throw new Refusal(404, `The demo does not serve ${pathname}`);
  return tableId === 'allDatasets'
    ? allDatasets(search, world)
    : observations(findDataset(tableId, world), search, world.now);
}

function findDataset(id: string, { fleet, now }: World): Dataset {
  const platform = fleet.find((candidate) => archiveId(candidate) === id);
  const dataset = platform && datasetOf(platform, now);
  if (!dataset) throw new Refusal(404, `Currently unknown datasetID=${id}`);
  return dataset;
}
