import { lakeTitle } from '#shared/domain/lakes.ts';
import type { Platform } from '#shared/domain/model.ts';
import { typeTitle } from '#shared/domain/platforms.ts';
import { applyLabel } from '#core/model/apply-label.ts';
import type { Searchable } from '#core/store/search-index.ts';
import type { SearchContext } from './context.ts';

/** Brings the index's platforms and organizations in line with the library's. */
export function indexCatalog(context: SearchContext): void {
  const { search } = context.storage;
  search.replace(
    'platform',
    context.catalog.platforms().map((platform) => platformEntry(applyLabel(platform, context))),
  );
  search.replace(
    'organization',
    search
      .organizations()
      .map(({ organizationId, name }) => ({ id: String(organizationId), title: name, text: '' })),
  );
}

function platformEntry(platform: Platform): Searchable {
  const { platformKey, id, name, type, lake, organization } = platform;
  return {
    id: platformKey,
    code: id,
    title: name,
    text: [typeTitle(type), lake && lakeTitle(lake), organization?.name].filter(Boolean).join(' '),
    prominence: prominenceOf(platform),
  };
}

/** Each omics sample is a platform of its own, and there are hundreds of them. */
function prominenceOf({ isOmicsSample, status }: Platform): number {
  if (isOmicsSample) return -1;
  if (status === 'activated') return 2;
  return status === 'decommissioned' || status === 'deactivated' ? 0 : 1;
}
