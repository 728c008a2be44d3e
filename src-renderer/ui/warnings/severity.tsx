import { ErrorCircleFilled, FlagFilled, WarningFilled, type FluentIcon } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import type { Severity } from '#shared/domain/warnings.ts';

interface Look {
  title: string;
  /** Reads on the light map and on the dark one. */
  color: string;
  Icon: FluentIcon;
}

export const SEVERITY_LOOKS: Record<Severity, Look> = {
  extreme: { title: 'Extreme', color: '#c239b3', Icon: ErrorCircleFilled },
  severe: { title: 'Severe', color: '#e5383b', Icon: ErrorCircleFilled },
  moderate: { title: 'Moderate', color: '#f26a1b', Icon: WarningFilled },
  minor: { title: 'Minor', color: '#dba400', Icon: FlagFilled },
  unknown: { title: 'Unrated', color: '#8593a0', Icon: FlagFilled },
};

/** As large as the text around it. */
export function SeverityIcon({ severity }: { severity: Severity }): ReactElement {
  const { Icon, color } = SEVERITY_LOOKS[severity];
  return <Icon color={color} fontSize="1.3em" style={{ flexShrink: 0 }} />;
}
