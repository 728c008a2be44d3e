import type { Platform } from '#shared/domain/model.ts';
import { formatUtcDay } from '#shared/time/time.ts';
import type { Core } from '#core/app/core.ts';
import type { Addresses } from '#core/store/servers.ts';
import type { Provenance } from './formats/format.ts';

/** The servers that filled the library. Null for the demo, whose address changes at every start. */
export function serversOf({
  isSimulated,
  label: { services },
  storage: { servers },
}: Core): Addresses | null {
  if (isSimulated) return null;
  // Seiche 0.1.0 did not record them, so until a service is next used the label has to stand in.
  const api = servers.addressOf('api') ?? services.api;
  return { api, erddap: servers.addressOf('erddap') ?? (api === services.api ? services.erddap : null) };
}

/** A download's command with only the servers left of all that follows `--out`, where the folders are. */
export function withoutFolders(command: string): string {
  return command.replace(/ --out .*/s, (rest) =>
    [' --out .', ...(rest.match(/ --demo(?!\S)| --(?:api|erddap)-url ['"]?https?:\S+/g) ?? [])].join(''),
  );
}

export function provenanceOf(
  core: Core,
  { platformKey, name, id }: Platform,
  command: string,
  retrievedAt: number,
): Provenance {
  const { isSimulated, storage } = core;
  const servers = serversOf(core);
  const title = `${name} (${id})`;
  if (!servers) {
    return {
      title: `${title}, simulated`,
      source: 'Simulated by the Seiche demo. These are not observations.',
      institution: null,
      license: 'Simulated data, free of any terms.',
      citation: `Simulated data for ${title}, from the Seiche demo. Not to be cited as observations.`,
      command,
      isSimulated,
    };
  }

  const archive = storage.archives.find(platformKey);
  const { api, erddap } = servers;
  const key = platformKey;
  const source = archive && erddap ? `${erddap}/tabledap/${key}.html` : (api ?? '');
  const institution = archive?.institution ?? null;
  const parts = [institution, title, `Great Lakes Observing System, dataset ${key}`, source];
  return {
    title,
    source,
    institution,
    // Only the archive states one.
    license: archive?.license ?? "As set by the platform's owner.",
    citation: `${parts.filter(Boolean).join('. ')}. Retrieved ${formatUtcDay(retrievedAt)}.`,
    command,
    isSimulated,
  };
}
