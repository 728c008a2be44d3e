import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { z } from 'zod';
import { formatDecimalDegrees } from '#shared/domain/coordinates.ts';
import { placeRoute, ROUTES } from '#shared/domain/routes.ts';
import { placeKey, type SavedPlace } from '#shared/domain/saved-places.ts';
import { readLakePosition } from '#shared/domain/typed-lake-position.ts';
import { InlineLink } from '#renderer/ui/controls/link-button.tsx';
import { Note } from '#renderer/ui/controls/note.tsx';
import { Form, SubmitButton, TextField, useForm } from '#renderer/ui/forms/form.tsx';
import { Page } from '#renderer/ui/page/page.tsx';
import { Panel, PanelPairs } from '#renderer/ui/page/panel.tsx';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';

const HINT = 'Longitude and latitude, such as -81.69,41.51.';

const typedSchema = z.object({
  at: z.string().transform((text, context) => {
    const position = readLakePosition(text);
    if (!position) context.addIssue(`That is not a position. ${HINT}`);
    return position ?? z.NEVER;
  }),
});

interface PlaceListProps {
  places: readonly SavedPlace[];
  /** What the address had for a position, if that led nowhere, and why. */
  typed: string;
  problem: string | null;
}

/** The saved places, and the ways to another. */
export function PlaceList({ places, typed, problem }: PlaceListProps): ReactElement {
  const [common, navigate] = [useCommonStyles(), useNavigate()];
  const form = useForm(typedSchema, { at: typed }, async ({ at }) => navigate(placeRoute(at)));
  return (
    <Page
      title="Places"
      subtitle="Wind, waves, water temperature and current at one place, into the next two days."
    >
      {problem && <Note intent="warning">{problem}</Note>}
      <PanelPairs>
        <Panel title="Saved places">
          {places.length === 0 && 'None yet. Open a place and choose Save place.'}
          {places.map((place) => (
            <div key={placeKey(place)}>
              <InlineLink to={placeRoute(place)}>{place.name}</InlineLink>
              <p className={common.caption}>
                {formatDecimalDegrees(place)}
                {place.alerts.length > 0 && ' · Alert on'}
              </p>
            </div>
          ))}
        </Panel>
        <Panel title="Open a place">
          <div>
            <InlineLink to={ROUTES.search}>Search for a town</InlineLink>, click the water on{' '}
            <InlineLink to={ROUTES.map}>the map</InlineLink>, or type a position.
          </div>
          <Form form={form}>
            <TextField {...form.field('at')} label="Position" hint={HINT} />
            <div>
              <SubmitButton form={form}>Open</SubmitButton>
            </div>
          </Form>
        </Panel>
      </PanelPairs>
    </Page>
  );
}
