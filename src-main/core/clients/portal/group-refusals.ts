import { SeicheError } from '#shared/domain/errors.ts';
import { HttpRefusal } from '#core/base/http/statuses.ts';

/** API Gateway's answer for a route that it does not have. */
function isUnknownRoute(error: unknown): boolean {
  return error instanceof HttpRefusal && error.reason === 'Missing Authentication Token';
}

/** The portal has the route, and says that this is not for the user or is gone. */
export function isDenial(error: unknown): boolean {
  return error instanceof HttpRefusal && [403, 404].includes(error.status) && !isUnknownRoute(error);
}

/** A refusal in plain words. `subject` is what the portal lacks, if it does not know the route. */
export function explained(error: unknown, subject: string): unknown {
  if (!(error instanceof HttpRefusal) || error.reason === undefined) return error;
  const message = isUnknownRoute(error)
    ? `This portal does not offer ${subject}.`
    : `The portal refused: ${error.reason}`;
  return new SeicheError('refused', message, { cause: error });
}
