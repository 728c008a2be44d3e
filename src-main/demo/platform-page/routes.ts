import { lakeTitle } from '#shared/domain/lakes.ts';
import { formatDuration, DAY } from '#shared/time/time.ts';
import { FLEET } from '../fleet.ts';
import { ORGANIZATIONS } from '../organizations.ts';
import type { DemoPlatform } from '../platform.ts';
import { json, type Reply } from '../reply.ts';
import { logoOf } from './partners.ts';
import { dailyWeather } from './weather.ts';

const METADATA_PATH = /^\/api\/v1\/obs-datasets\/(\d+)\/metadata$/;
const LOGO_PATH = /^\/api\/v1\/partners\/images\/logos\/(\d+)\.png$/;

/** What a platform's side panel asks for. Null for any other path. */
export function answerPlatformPage(
  { pathname, searchParams }: URL,
  now: number,
): Reply | Promise<Reply> | null {
  if (pathname === '/weather/v1/forecast') return dailyWeather(searchParams, now);
  if (pathname.startsWith('/pictures/')) return picture(pathname);
  const described = FLEET[Number(METADATA_PATH.exec(pathname)?.[1]) - 1];
  return described ? metadata(described) : logoOf(Number(LOGO_PATH.exec(pathname)?.[1]));
}

function metadata({ name, kit, lake, organizationId }: DemoPlatform): Reply {
  const institution = ORGANIZATIONS.get(organizationId) ?? '';
  const cadence =
    kit.interval > DAY ? `${kit.interval / DAY} days` : formatDuration(kit.interval).replace(' 0 min', '');
  const habit = kit.isOmicsSample
    ? 'Its DNA was sequenced to see what lived in the water.'
    : `While deployed, it reports every ${cadence}.`;
  const summary = `A simulated ${kit.noun.toLowerCase()} of the ${institution}, on ${lakeTitle(lake.name)}. ${habit}`;
  return json(
    Object.entries({ institution, summary, title: name }).map(([key, value]) => ({
      attribute_name: key,
      attribute_value: value,
    })),
  );
}

/** Only the platforms that stay by the shore have been photographed. */
async function picture(pathname: string): Promise<Reply> {
  const platform = FLEET.find(({ id }) => pathname === `/pictures/${id}.jpg`);
  if (!platform?.kit.isNearShore) return json({ message: 'Not found' }, 404);
  const { default: media } = await import('#resources/demo/webcams.json', { with: { type: 'json' } });
  return { status: 200, type: 'image/png', body: Buffer.from(media.png, 'base64') };
}
