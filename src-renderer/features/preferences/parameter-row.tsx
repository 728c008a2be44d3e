import { makeStyles, Select, tokens } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { ListedParameter } from '#shared/contract/calls/preferences.ts';
import { preferredUnits } from '#shared/domain/preferred-units.ts';
import { usePreferences, useUnitSystem, useUpdateParameter } from '#renderer/data/preferences.ts';
import { PinButton } from '#renderer/ui/account/pin-button.tsx';

const useStyles = makeStyles({
  row: {
    display: 'grid',
    gridTemplateColumns: 'auto minmax(0, 1fr) auto',
    alignItems: 'center',
    gap: '8px',
    minHeight: '28px',
    padding: '5px 0',
    borderTop: `1px solid ${tokens.colorNeutralStroke2}`,
    fontSize: '13px',
    overflowWrap: 'anywhere',
  },
  select: { width: '128px', '& select': { width: '100%' } },
  only: { color: tokens.colorNeutralForeground3 },
});

export function ParameterRow({ parameter }: { parameter: ListedParameter }): ReactElement {
  const [styles, preferences, update] = [useStyles(), usePreferences(), useUpdateParameter()];
  const { name, title, description, offered } = parameter;
  const usual = preferredUnits(parameter, { ...preferences, parameterUnits: {} })[useUnitSystem()];
  const chosen = offered.find(({ id }) => id === preferences.parameterUnits[name]);
  return (
    <li className={styles.row}>
      <PinButton parameter={name} title={title} />
      <span title={description}>{title}</span>
      {offered.length > 1 ? (
        <Select
          size="small"
          className={styles.select}
          aria-label={`Unit of ${title}`}
          value={chosen?.id ?? ''}
          onChange={(_, { value }) => update({ name, unit: value || null })}
        >
          <option value="">Default ({usual.symbol})</option>
          {offered.map(({ id, symbol }) => (
            <option key={id} value={id}>
              {symbol || id}
            </option>
          ))}
        </Select>
      ) : (
        <span className={styles.only}>{usual.symbol}</span>
      )}
    </li>
  );
}
