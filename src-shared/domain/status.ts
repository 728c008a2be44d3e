export const STATUSES = [
  'activated',
  'unavailable',
  'imported',
  'decommissioned',
  'deactivated',
  'recovered',
] as const;
export type Status = (typeof STATUSES)[number];

export const STATUS_TITLES: Record<Status, string> = {
  activated: 'Active',
  unavailable: 'Unavailable',
  decommissioned: 'Decommissioned',
  deactivated: 'Inactive',
  recovered: 'Recovered',
  imported: 'Imported',
};

const STATUS_BY_EVENT = new Map<string, Status>([
  ['activated', 'activated'],
  ['deactivated', 'deactivated'],
  ['recovered', 'recovered'],
  ['imported', 'imported'],
  ['temporarily_recovered', 'unavailable'],
  ['temporarily_unavailable', 'unavailable'],
  ['unavailable', 'unavailable'],
  ['decommissioned', 'decommissioned'],
]);

export function isKnownEvent(event: string): boolean {
  return STATUS_BY_EVENT.has(event);
}

export interface StatusFacts {
  event: string;
  isEspSite: boolean;
  latestAt: number | null;
}

/** `cutoff` is the oldest time at which a reading still counts as live. */
export function statusOf({ event, isEspSite, latestAt }: StatusFacts, cutoff: number): Status {
  const status = STATUS_BY_EVENT.get(event) ?? 'decommissioned';
  const isSilent = latestAt === null || latestAt < cutoff;
  return status === 'activated' && isSilent && !isEspSite ? 'unavailable' : status;
}

const PRECEDENCE = [
  'activated',
  'unavailable',
  'imported',
  'decommissioned',
  'deactivated',
  'temporarily_recovered',
  'recovered',
];

/** A cluster shows its lowest-ranked status. `temporarily_recovered` has a rank of its own. */
export function rankOf(status: Status, event: string): number {
  return PRECEDENCE.indexOf(event === 'temporarily_recovered' ? event : status);
}

/** Whether a reading was still current at the last sync. */
export function isLive(reading: { time: number } | null, { cutoff }: { cutoff: number | null }): boolean {
  return reading !== null && (cutoff === null || reading.time >= cutoff);
}
