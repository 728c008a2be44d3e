import { join } from 'node:path';
import type { Clock } from '../system/clock.ts';
import { AccountStore } from './account-store.ts';
import { ArchiveStore } from './archive-store.ts';
import { CatalogReader } from './catalog-reader.ts';
import { CatalogWriter } from './catalog-writer.ts';
import { openDatabase, type Database, type Schema } from './database.ts';
import { HoldingsStore } from './holdings-store.ts';
import { IceStore } from './ice-store.ts';
import { JobStore } from './job-store.ts';
import { MapDataStore } from './map-data-store.ts';
import { FIRST_LIBRARY_VERSION, LIBRARY_MIGRATIONS } from './library-migrations.ts';
import { FIRST_PROFILE_VERSION, PROFILE_MIGRATIONS } from './profile-migrations.ts';
import { ObservationStore } from './observation-store.ts';
import { ProfileStore } from './profile-store.ts';
import { SearchIndex } from './search-index.ts';
import { WorkspaceStore } from './workspace-store.ts';

/** Both SQLite files of a data folder. */
export interface Storage {
  databases: readonly Database[];
  catalogReader: CatalogReader;
  catalogWriter: CatalogWriter;
  observations: ObservationStore;
  archives: ArchiveStore;
  holdings: HoldingsStore;
  mapData: MapDataStore;
  search: SearchIndex;
  profile: ProfileStore;
  accounts: AccountStore;
  jobs: JobStore;
  ice: IceStore;
  workspaces: WorkspaceStore;
  /** What had to be done to open them, for the user to read. */
  notices: string[];
}

export function openStorage(folder: string, clock: Clock): Storage {
  const notices: string[] = [];
  const open = (name: string, schema: Schema, isIrreplaceable: boolean): Database =>
    openDatabase({
      file: join(folder, name),
      ...schema,
      isIrreplaceable,
      clock,
      onSetAside: (notice) => notices.push(notice),
    });

  const library = open(
    'library.sqlite',
    { firstVersion: FIRST_LIBRARY_VERSION, migrations: LIBRARY_MIGRATIONS },
    false,
  );
  try {
    const profile = open(
      'profile.sqlite',
      { firstVersion: FIRST_PROFILE_VERSION, migrations: PROFILE_MIGRATIONS },
      true,
    );
    return {
      databases: [library, profile],
      catalogReader: new CatalogReader(library),
      catalogWriter: new CatalogWriter(library),
      observations: new ObservationStore(library),
      archives: new ArchiveStore(library),
      holdings: new HoldingsStore(library),
      mapData: new MapDataStore(library),
      search: new SearchIndex(library),
      profile: new ProfileStore(profile),
      accounts: new AccountStore(profile),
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
