import { useQueryStates, type UseQueryStatesKeysMap, type Values } from 'nuqs';

/**
 * A view's state, kept in the URL. Each change writes all of it, because nuqs would add a part to the address as it
 * stands, and on a busy page Next's router may just have put an earlier address back.
 */
export function useUrlState<Parsers extends UseQueryStatesKeysMap>(
  parsers: Parsers,
): [Values<Parsers>, (change: Partial<Values<Parsers>>) => void] {
  const [state, setState] = useQueryStates(parsers);
  return [state, (change) => void setState((current) => ({ ...current, ...change }))];
}
