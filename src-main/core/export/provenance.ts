import { areSimulated } from '#shared/domain/imports.ts';
import type { Platform } from '#shared/domain/model.ts';
import { formatUtcDay } from '#shared/time/time.ts';
import { type Library, sourceOf } from '#core/library/library.ts';
import type { Provenance } from './formats/format.ts';

/** Removes the user's folders from a download command. After `--out`, only the server flags stay. */
export function withoutFolders(command: string): string {
  return command.replace(/ --out .*/s, (rest) =>
    [
      ' --out .',
      ...(rest.match(/ --demo(?!\S)| --(?:api|erddap)-url ['"]?https?:\S+| --service ['"]?\w+=https?:\S+/g) ??
        []),
    ].join(''),
  );
}

export function provenanceOf(
  library: Library,
  { platformKey, name, id }: Platform,
  command: string,
  retrievedAt: number,
): Provenance {
  const isSimulated = areSimulated(library, [platformKey]);
  const title = `${name} (${id})`;
  if (isSimulated) {
    return {
      title: `${title}, simulated`,
      source: 'Simulated by the Seiche demo. These are not observations.',
      provider: 'Seiche',
      institution: null,
      license: 'Simulated data, free of any terms.',
      citation: `Simulated data for ${title}, from the Seiche demo. Not to be cited as observations.`,
      command,
      isSimulated,
      servers: null,
    };
  }

  const source = sourceOf(library, platformKey);
  const { publisher, address, institution, license, servers } = source.credit(platformKey);
  const parts = [institution, title, publisher, address];
  const citation = `${parts.filter(Boolean).join('. ')}. Retrieved ${formatUtcDay(retrievedAt)}.`;
  return {
    title,
    source: address,
    provider: source.facts.title,
    institution,
    license,
    citation,
    command,
    isSimulated,
    servers,
  };
}
