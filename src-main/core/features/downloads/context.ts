import type { Environment } from '#core/base/environment.ts';
import type { ArchivePolicy } from '#core/clients/erddap/erddap-client.ts';
import type { FolderLibrary } from '#core/export/data-package.ts';
import type { Library } from '#core/library/library.ts';
import type { ServiceContext } from '#core/library/reply-cache.ts';
import type { Syncer } from '#core/library/syncer.ts';

export interface DownloadContext
  extends Library, ServiceContext, Pick<Environment, 'folder' | 'launchFlags'> {
  archivePolicy: ArchivePolicy;
  syncer: Syncer;
}

/** For one run that writes platforms' files into one folder. */
export type FolderContext = DownloadContext & FolderLibrary;
