import { Button } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { FIELD_LOOKS } from '#renderer/ui/map/forecast/fields.ts';
import { Modal } from '#renderer/ui/modal.tsx';
import { FORECAST_FIELDS_BY_OVERLAY } from '../map-query.ts';
import { parseShareToken } from './share-link.ts';

/** Greets someone who has followed a shared link. */
export function RecipientDialog({ token, onClose }: { token: string; onClose: () => void }): ReactElement {
  const overlay = parseShareToken(token)?.overlay;
  const subject = overlay
    ? FIELD_LOOKS[FORECAST_FIELDS_BY_OVERLAY[overlay]].title.toLowerCase()
    : 'the conditions';
  return (
    <Modal
      title={`Dive Deep with ${useAppInfo().label.title}`}
      onClose={onClose}
      actions={
        <Button appearance="primary" onClick={onClose}>
          View Current Conditions
        </Button>
      }
    >
      Someone has shared a view of {subject} on the Great Lakes with you. The map shows the lakes as they are
      now, which may differ from their picture.
    </Modal>
  );
}
