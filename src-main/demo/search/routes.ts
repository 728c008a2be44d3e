import { fold } from '#shared/text/text.ts';
import { FLEET } from '../fleet.ts';
import type { DemoPlatform } from '../platform.ts';
import { json, type DemoService } from '../reply.ts';

const MOST_FOUND = 25;

/** It also looks at what a platform measures, so that it has something to add to the library's results. */
export function searchService(): DemoService {
  return ({ url }) => {
    if (url.pathname !== '/api/v1/search') return undefined;
    const query = fold(url.searchParams.get('query') ?? '');
    if (query === '') return json({ message: 'query is required' }, 400);
    const found = FLEET.filter((platform) => textOf(platform).includes(query)).slice(0, MOST_FOUND);
    return json({
      obs_datasets: found.map(({ datasetId, id, name }) => ({
        obs_dataset_id: datasetId,
        org_platform_id: id,
        platform_name: name,
      })),
    });
  };
}

function textOf({ id, name, sensors }: DemoPlatform): string {
  const measured = sensors.map(({ standardName }) => standardName.replaceAll('_', ' '));
  return fold([id, name, ...measured].join('\n'));
}
