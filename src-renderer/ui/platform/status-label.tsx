import { makeStyles } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { STATUS_TITLES, type Status } from '#shared/domain/status.ts';
import { SHAPE_SIZE, STATUS_SHAPES } from '../style/status-shapes.ts';

const useStyles = makeStyles({
  label: {
    display: 'inline-flex',
    alignItems: 'center',
    gap: '6px',
    whiteSpace: 'nowrap',
    verticalAlign: 'top',
  },
  shape: { flexShrink: 0 },
});

export function StatusShape({ status }: { status: Status }): ReactElement {
  const { color, path } = STATUS_SHAPES[status];
  return (
    <svg
      className={useStyles().shape}
      width={15}
      height={15}
      viewBox={`0 0 ${SHAPE_SIZE} ${SHAPE_SIZE}`}
      aria-hidden
    >
      <path d={path} fill={color} />
    </svg>
  );
}

export function StatusLabel({ status }: { status: Status }): ReactElement {
  return (
    <span className={useStyles().label}>
      <StatusShape status={status} />
      {STATUS_TITLES[status]}
    </span>
  );
}
