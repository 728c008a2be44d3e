import { createHash } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Clock } from '#shared/time/time.ts';
import type { Waits } from '#core/base/waits.ts';
import { AccountStore } from './profile/account-store.ts';
import { AddedSourceStore } from './profile/added-source-store.ts';
import { ArchiveStore } from './archive-store.ts';
import { Bans } from './bans.ts';
import { CatalogReader } from './catalog/catalog-reader.ts';
import { CatalogWriter } from './catalog/catalog-writer.ts';
import type { Database } from './database.ts';
import { openDatabase, type DatabaseOptions } from './open-database.ts';
import { DismissalStore } from './profile/dismissal-store.ts';
import { ExclusionStore } from './profile/exclusion-store.ts';
import { HoldingsStore } from './holdings-store.ts';
import { IceStore } from './profile/ice-store.ts';
import { ImportStore } from './import-store.ts';
import { JobStore } from './profile/job-store.ts';
import { FIRST_LIBRARY_VERSION, LIBRARY_MIGRATIONS } from './migrations/library-migrations.ts';
import { MapDataStore } from './map-data-store.ts';
import { ObservationStore } from './observations/observation-store.ts';
import { FIRST_PROFILE_VERSION, PROFILE_MIGRATIONS } from './migrations/profile-migrations.ts';
import { ProfileStore } from './profile/profile-store.ts';
import { LIBRARY_SALVAGE } from './salvage/library-rules.ts';
import { PROFILE_SALVAGE } from './salvage/profile-rules.ts';
import { SearchIndex } from './catalog/search-index.ts';
import { SeriesRegister } from './catalog/series-register.ts';
import { Servers, type Addresses } from './servers.ts';
import { WorkspaceStore } from './profile/workspace-store.ts';

/** Both SQLite files of a data folder. */
export interface Storage {
  databases: readonly Database[];
  catalogReader: CatalogReader;
  catalogWriter: CatalogWriter;
  seriesRegister: SeriesRegister;
  servers: Servers;
  observations: ObservationStore;
  archives: ArchiveStore;
  bans: Bans;
  holdings: HoldingsStore;
  imports: ImportStore;
  mapData: MapDataStore;
  search: SearchIndex;
  profile: ProfileStore;
  accounts: AccountStore;
  addedSources: AddedSourceStore;
  exclusions: ExclusionStore;
  dismissals: DismissalStore;
  jobs: JobStore;
  ice: IceStore;
  workspaces: WorkspaceStore;
  /** What had to be done to open them, for the user to read. */
  notices: string[];
}

export interface StorageOptions {
  folder: string;
  clock: Clock;
  /** The servers that this run reads. A library that others filled is left alone. */
  addresses: Addresses;
  isOffline: boolean;
  waits: Waits;
}

export type DatabaseKind = Omit<DatabaseOptions, 'file' | 'clock' | 'onSalvaged'>;

export const LIBRARY: DatabaseKind = {
  firstVersion: FIRST_LIBRARY_VERSION,
  migrations: LIBRARY_MIGRATIONS,
  salvageRules: LIBRARY_SALVAGE,
  isIrreplaceable: false,
};
export const PROFILE: DatabaseKind = {
  firstVersion: FIRST_PROFILE_VERSION,
  migrations: PROFILE_MIGRATIONS,
  salvageRules: PROFILE_SALVAGE,
  isIrreplaceable: true,
};
export const PROFILE_FILE = 'profile.sqlite';
export const FIRST_LIBRARY = 'library.sqlite';

/** The names of a data folder's libraries: the first, and one for each other server that it has used. */
export function libraryFiles(folder: string): string[] {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  const others = names.filter((name) => /^library-[\da-f]{8}\.sqlite$/.test(name));
  return [FIRST_LIBRARY, ...others.sort()];
}

/** Offline, servers that have no library yet could never fill one, so the first serves. */
function openLibrary(
  { folder, addresses, isOffline }: StorageOptions,
  open: (name: string) => Database,
  notices: string[],
): Database {
  let mismatch: string | null = null;
  for (const name of libraryFiles(folder)) {
    const library = open(name);
    const own = new Servers(library, addresses).mismatch();
    if (own === null) return library;
    mismatch ??= own;
    library.close();
  }
  if (isOffline) return open(FIRST_LIBRARY);
  const name = `library-${createHash('sha256').update(`${addresses.api} ${addresses.erddap}`).digest('hex').slice(0, 8)}.sqlite`;
  notices.push(`${mismatch ?? ''} It is kept as it is, and Seiche started another for them, ${name}.`);
  return open(name);
}

export function openStorage(options: StorageOptions): Storage {
  const { folder, clock, waits } = options;
  const notices: string[] = [];
  const open = (name: string, kind: DatabaseKind): Database =>
    openDatabase({
      ...kind,
      file: join(folder, name),
      clock,
      waits,
      onSalvaged: (notice) => notices.push(notice),
    });

  const library = openLibrary(options, (name) => open(name, LIBRARY), notices);
  try {
    const profile = open(PROFILE_FILE, PROFILE);
    const observations = new ObservationStore(library);
    return {
      databases: [library, profile],
      catalogReader: new CatalogReader(library, clock),
      catalogWriter: new CatalogWriter(library),
      seriesRegister: new SeriesRegister(library, observations),
      servers: new Servers(library, options.addresses),
      observations,
      archives: new ArchiveStore(library),
      bans: new Bans(library),
      holdings: new HoldingsStore(library, observations),
      imports: new ImportStore(library, observations),
      mapData: new MapDataStore(library),
      search: new SearchIndex(library),
      profile: new ProfileStore(profile),
      accounts: new AccountStore(profile),
      addedSources: new AddedSourceStore(profile, library),
      exclusions: new ExclusionStore(profile),
      dismissals: new DismissalStore(profile),
      jobs: new JobStore(profile),
      ice: new IceStore(profile),
      workspaces: new WorkspaceStore(profile),
      notices,
    };
  } catch (error) {
    library.close();
    throw error;
  }
}
