import { useEffect, useMemo, useSyncExternalStore } from 'react';
import { remembered } from '../../../src/core/remembered';
import type { Spot } from '../../../src/core/spots';
import type { GameMap } from '../../../src/schema/map/design';
import { MapKeeper } from '../../../src/workbook/map-keeper';
import { useGuard, useRunner, useSession } from '../hooks';

/** A pane has one session, and a keeper goes on listening when its game's panel is put away. */
const keepers = new WeakMap<GameMap, MapKeeper>();

export function useMapKeeper(map: GameMap): MapKeeper {
  const session = useSession();
  const runner = useRunner();
  const guard = useGuard();
  const keeper = useMemo(() => {
    const show = (error: unknown): void => void guard(() => Promise.reject(error as Error));
    return remembered(keepers, map, () => new MapKeeper(session, map, (action) => runner.play(() => action), show));
  }, [session, map, runner, guard]);
  useEffect(() => void keeper.catchUp(), [keeper]);
  return keeper;
}

/** The spot last selected on the map. It may be off it. */
export function useSelectedSpot(map: GameMap): Spot | undefined {
  const keeper = useMapKeeper(map);
  return useSyncExternalStore(keeper.subscribe, () => keeper.selected);
}
