import type { ReactElement } from 'react';
import { DEMO_CODE } from '#shared/domain/demo-sign-in.ts';
import type { Delivery } from '#shared/domain/identity.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';

/** Says where to find a code that was sent. */
export function CodeNote({ destination }: Delivery): ReactElement {
  if (useAppInfo().isSimulated) return <>The demo sends no messages. Its code is always {DEMO_CODE}.</>;
  return <>Enter the code that was sent to {destination ?? 'you'}.</>;
}
