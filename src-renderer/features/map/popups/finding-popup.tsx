import { makeStyles } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { PlatformSummary } from '#shared/domain/model.ts';
import { compareNaturally } from '#shared/text/text.ts';
import type { Forecast } from '../forecast/use-forecast.ts';
import { PlatformRow } from '../platform-row.tsx';
import type { Finding } from '../use-pointer.ts';
import { FieldPopup } from './field-popup.tsx';
import { PlacePopup, type Place } from './place-popup.tsx';
import { PopupLine } from './popup-line.tsx';

const useStyles = makeStyles({ rows: { maxHeight: '216px', marginInline: '-14px', overflowY: 'auto' } });

type FindingPopupProps = Omit<Place, 'at'> & {
  finding: Finding;
  forecast: Forecast;
  onChoose: (platform: PlatformSummary) => void;
};

/** What the last click found, where that was not one platform. */
export function FindingPopup({ finding, forecast, onChoose, ...rest }: FindingPopupProps): ReactElement {
  const styles = useStyles();
  const place = { ...rest, at: finding.at };
  switch (finding.kind) {
    case 'water':
      return <FieldPopup {...place} forecast={forecast} />;
    case 'surveys':
      return (
        <PlacePopup {...place} title="Bathymetry surveys">
          <PopupLine title="Total surveys">
            <b>{finding.total}</b>
          </PopupLine>
          <PopupLine title="Unique surveys">
            <b>{finding.unique}</b>
          </PopupLine>
        </PlacePopup>
      );
    case 'crowd':
      return (
        <PlacePopup
          {...place}
          gap={18}
          title={`${finding.platforms.length} ${finding.isOnePosition ? 'at this position' : 'near here'}`}
        >
          <div className={styles.rows}>
            {finding.platforms
              .toSorted((a, b) => compareNaturally(a.name, b.name))
              .map((platform) => (
                <PlatformRow key={platform.platformKey} platform={platform} onChoose={onChoose} />
              ))}
          </div>
        </PlacePopup>
      );
  }
}
