export const NOON = Date.UTC(2026, 6, 15, 12);

/** A portal with one platform, whose replies the test can edit. */
export function tinyPortal({ id = 'T-1', parameters = [{ parameter_name: 'air_temperature' }] } = {}) {
  const replies = {
    'obs-datasets.geojson': {
      features: [
        {
          geometry: { coordinates: [-87, 45] },
          properties: {
            obs_dataset_id: 1,
            org_platform_id: id,
            platform_name: 'Tiny',
            platform_event: 'activated',
          },
        },
      ],
    },
    'obs-dataset-summaries': [{ obs_dataset_id: 1, obs_dataset_platform_assignment: { platform_id: 9 } }],
    parameters: parameters.map((row, index) => ({
      parameter_id: index + 1,
      platform_id: 9,
      standard_name: 'air_temperature',
      ...row,
    })),
    'parameter-configurations': [
      {
        standard_name: 'air_temperature',
        canonical_unit_id: 'kelvin',
        preferred_metric_unit_id: 'celsius',
        preferred_imperial_unit_id: 'fahrenheit',
      },
    ],
    'obs-latest': seriesReply({ 1: [{ timestamp: NOON / 1000, value: 290, qartod: 1 }] }),
    obs: [],
  };
  const fetch = async (url) => {
    const reply = replies[new URL(url).pathname.split('/').at(-1)];
    return reply === undefined
      ? Response.json({ message: 'Missing Authentication Token' }, { status: 403 })
      : Response.json(reply);
  };
  return { replies, fetch };
}

export function seriesReply(byParameterId) {
  const parameters = Object.entries(byParameterId).map(([id, observations]) => ({
    parameter_id: Number(id),
    observations,
  }));
  return [{ obs_dataset_id: 1, parameters }];
}
