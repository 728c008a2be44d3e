import type { ReactElement } from 'react';
import { ROLES } from '#shared/domain/groups.ts';
import { humanize } from '#shared/text/text.ts';

export const ROLE_HINT = 'Admins manage the group, contributors add data and platforms, and members view.';

/** For a `Select`. */
export function RoleOptions(): ReactElement[] {
  return ROLES.map((role) => (
    <option key={role} value={role}>
      {humanize(role)}
    </option>
  ));
}
