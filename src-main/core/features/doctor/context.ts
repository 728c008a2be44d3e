import type { Environment } from '#core/base/environment.ts';
import type { ErddapClient } from '#core/clients/erddap/erddap-client.ts';
import type { PortalClient } from '#core/clients/portal/portal-client.ts';
import type { Storage } from '#core/store/storage.ts';

export interface DoctorContext extends Pick<Environment, 'label' | 'fetch' | 'clock' | 'signal' | 'report'> {
  erddap: ErddapClient | null;
  portal: PortalClient;
  storage: Storage;
}
