import type { ReactElement } from 'react';
import { RecipientDialog } from '#renderer/ui/forms/recipient-dialog.tsx';
import { FIELD_LOOKS } from '#renderer/ui/map/forecast/fields.ts';
import { FORECAST_FIELDS_BY_OVERLAY } from '../map-query.ts';
import { sharedOverlay } from './share-link.ts';

export function MapGreeting({ token, onClose }: { token: string; onClose: () => void }): ReactElement {
  const overlay = sharedOverlay(token);
  const subject = overlay
    ? FIELD_LOOKS[FORECAST_FIELDS_BY_OVERLAY[overlay]].title.toLowerCase()
    : 'the conditions';
  return (
    <RecipientDialog onClose={onClose}>
      Someone has shared a view of {subject} on the Great Lakes with you. The map shows the latest data, which
      may differ from their picture.
    </RecipientDialog>
  );
}
