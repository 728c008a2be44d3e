import { Button, Field, Input, makeStyles, mergeClasses, Spinner } from '@fluentui/react-components';
import { HistoryRegular, MyLocationRegular } from '@fluentui/react-icons';
import { useEffect, useState, type ReactElement } from 'react';
import type { Position } from '#shared/domain/coordinates.ts';
import { reportableDays, type IceReport } from '#shared/domain/ice.ts';
import { zoneNameAt } from '#shared/time/time-zones.ts';
import { parseUtcTimestamp, SECOND } from '#shared/time/time.ts';
import { currentZone } from '#renderer/data/current-zone.ts';
import { Note } from '#renderer/ui/controls/note.tsx';
import { FailureNote, Form, SubmitButton, TextField, useForm } from '#renderer/ui/forms/form.tsx';
import { useNow } from '#renderer/ui/hooks/local-time.ts';
import { useDebounced } from '#renderer/ui/hooks/use-debounced.ts';
import { GREAT_LAKES } from '#renderer/ui/map/geography.ts';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { blankEntries, clockAt, entriesOf, entriesSchema, formatDegrees, positionIn } from './entries.ts';
import { ThicknessField, TimeField, YesNoField } from './fields.tsx';
import { PinMap } from './pin-map.tsx';

const NO_LOCATION = 'Error fetching location. Please enable browser Location Access or enter manually.';
/** The map waits for a pause in typing, since a half-typed longitude such as -8 is valid too. */
const TYPING_PAUSE = 400;

const useStyles = makeStyles({
  columns: {
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 1fr) 600px',
    gap: '16px 24px',
    '@media (max-width: 1200px)': { gridTemplateColumns: 'minmax(0, 600px)' },
  },
  pair: {
    display: 'grid',
    gridTemplateColumns: 'repeat(auto-fit, minmax(max(160px, 40%), 1fr))',
    gap: '12px',
    alignItems: 'start',
    '& span, & input': { minWidth: 0 },
  },
  widePair: { gridTemplateColumns: 'repeat(auto-fit, minmax(220px, 1fr))' },
});

interface ReportFormProps {
  /** What is being corrected, or null for a new report. */
  original: IceReport | null;
  /** Where the user's last report was made. */
  lastPosition: Position | undefined;
  submitTitle: string;
  takesFocus: boolean;
  onSubmit: (report: IceReport) => Promise<void>;
  onCancel?: () => void;
}

export function ReportForm(props: ReportFormProps): ReactElement {
  const { original, lastPosition, submitTitle, takesFocus, onSubmit, onCancel } = props;
  const [styles, common, now] = [useStyles(), useCommonStyles(), useNow()];
  const zone = original?.zone ?? currentZone();
  const [initial] = useState(() => (original ? entriesOf(original) : blankEntries(Date.now(), zone)));
  const form = useForm(entriesSchema(Date.now, zone), initial, onSubmit);
  const { field, values } = form;

  const place = (position: Position): void => {
    for (const name of ['latitude', 'longitude'] as const)
      field(name).onChange(formatDegrees(position[name]));
  };
  const device = useDevicePosition(place);
  const [latitude, longitude] = [
    useDebounced(values.latitude, TYPING_PAUSE),
    useDebounced(values.longitude, TYPING_PAUSE),
  ];
  const settled = positionIn({ latitude, longitude });
  const days = reportableDays(now, zone);
  const date = field('obs_date');
  const zoneName = zoneNameAt(parseUtcTimestamp(`${date.value}T12:00`) ?? now, zone);

  return (
    <Form form={form}>
      <div className={styles.columns}>
        <div className={common.stack}>
          <div className={mergeClasses(styles.pair, styles.widePair)}>
            <Field label="Observation date" validationMessage={date.problem}>
              <Input
                type="date"
                name={date.name}
                min={days.first}
                max={days.last}
                autoFocus={takesFocus}
                defaultValue={initial.obs_date}
                onChange={(_, { value }) => date.onChange(value)}
              />
            </Field>
            <TimeField
              {...field('obs_time')}
              label={`Observation time (${zoneName})`}
              latest={date.value === days.last ? clockAt(now, zone).obs_time : '23:59'}
            />
          </div>
          <div className={styles.pair}>
            <TextField
              {...field('latitude')}
              label="Latitude"
              placeholder="Such as 42.988"
              autoComplete="off"
            />
            <TextField
              {...field('longitude')}
              label="Longitude"
              placeholder="Such as -86.257"
              autoComplete="off"
            />
          </div>
          <div className={common.row}>
            <Button
              icon={device.status === 'locating' ? <Spinner size="extra-tiny" /> : <MyLocationRegular />}
              disabledFocusable={device.status === 'locating'}
              onClick={device.locate}
            >
              Use Current Location
            </Button>
            {lastPosition && (
              <Button appearance="subtle" icon={<HistoryRegular />} onClick={() => place(lastPosition)}>
                Same place as last time
              </Button>
            )}
          </div>
          <FailureNote failure={device.status === 'failed' ? NO_LOCATION : null} />
          {settled && <FarAwayNote {...settled} />}
          <div className={styles.pair}>
            <ThicknessField label="Ice thickness" amount={field('ice_thickness')} unit={field('ice_unit')} />
            <YesNoField {...field('land_fast')} label="Land-fast ice" />
            <YesNoField {...field('snow_cover')} label="Snow cover" />
            {values.snow_cover === 'yes' && (
              <ThicknessField
                label="Surface snow thickness"
                amount={field('surface_snow_thickness')}
                unit={field('snow_unit')}
              />
            )}
          </div>
        </div>
        <PinMap
          position={positionIn(values)}
          focus={settled}
          isLocationUnknown={device.status === 'failed'}
          onPick={place}
        />
      </div>
      <div className={common.row}>
        <SubmitButton form={form}>{submitTitle}</SubmitButton>
        {onCancel && <Button onClick={onCancel}>Cancel</Button>}
      </div>
    </Form>
  );
}

/** Warns of a position outside the lakes, since a forgotten minus sign gives a valid longitude in Asia. */
function FarAwayNote({ latitude, longitude }: Position): ReactElement | null {
  const [west, south, east, north] = GREAT_LAKES;
  if (longitude >= west && longitude <= east && latitude >= south && latitude <= north) return null;
  return (
    <Note intent="warning">
      This position is outside the Great Lakes.{longitude > 0 && ' Longitudes there are negative.'}
    </Note>
  );
}

const PATIENCE = 15 * SECOND;
const FAILURE_SHOWN_FOR = 5 * SECOND;

type Status = 'idle' | 'locating' | 'failed';

function useDevicePosition(onFound: (position: Position) => void): {
  status: Status;
  locate: () => void;
} {
  const [status, setStatus] = useState<Status>('idle');
  useEffect(() => {
    const timer = status === 'failed' ? setTimeout(() => setStatus('idle'), FAILURE_SHOWN_FOR) : undefined;
    return () => clearTimeout(timer);
  }, [status]);

  const locate = (): void => {
    setStatus('locating');
    navigator.geolocation.getCurrentPosition(
      ({ coords: { latitude, longitude } }) => {
        setStatus('idle');
        onFound({ latitude, longitude });
      },
      () => setStatus('failed'),
      { enableHighAccuracy: true, timeout: PATIENCE },
    );
  };
  return { status, locate };
}
