import { useHref, useLocation, useNavigate, useSearchParams } from 'react-router-dom';

export type UpdateQuery = (changes: Record<string, string | null>, history?: 'push' | 'replace') => void;

/** A screen's query parameters, and a way to change some (null removes one) while keeping the rest. */
export function useUrlState(): [URLSearchParams, UpdateQuery] {
  const [query] = useSearchParams();
  const navigate = useNavigate();
  const ownPath = useHref(useLocation().pathname);

  // Reads the address itself, not the last render's copy: changes can come faster than renders,
  // and can come (from a map still gliding) after the user has left for another screen.
  const update: UpdateQuery = (changes, history = 'replace') => {
    if (location.pathname.replace(/\/+/g, '/') !== ownPath) return;
    const next = new URLSearchParams(location.search);
    for (const [name, value] of Object.entries(changes)) {
      if (value === null) next.delete(name);
      else next.set(name, value);
    }
    void navigate({ search: formatQuery(next) }, { replace: history === 'replace' });
  };
  return [query, update];
}

/** With commas and colons left as people would type them. */
export function formatQuery(query: URLSearchParams): string {
  return query.toString().replaceAll('%2C', ',').replaceAll('%3A', ':');
}

/** The member of `choices` that a query parameter names, if any. */
export function oneOf<T extends string>(choices: readonly T[], text: string | null): T | undefined {
  return choices.find((choice) => choice === text);
}
