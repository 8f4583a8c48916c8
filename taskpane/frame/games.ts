import { useEffect, useState, useSyncExternalStore, type ComponentType } from 'react';
import type { GameId } from '../../src/i18n/games';
import type { Text } from '../../src/i18n/text';
import type { Campaign } from '../../src/play/campaign';
import type { WhenTimePasses } from '../../src/play/night';
import type { GameSchema } from '../../src/schema/game';
import { useGuard, useSession } from './hooks';

/** What a game's folder gives the frame, as the export `pane` of its `index.tsx`. */
export interface GamePane {
  readonly schema: GameSchema;
  /** Shown on the Play tab, also before the sheets are set up. A problem thrown while rendering is shown in its place. */
  readonly Panel: ComponentType;
  /** A line for each character, starting with the name, for “End the night”. */
  readonly standing: (campaign: Campaign) => Text[];
  readonly whenTimePasses?: WhenTimePasses;
}

const loaders: Readonly<Record<GameId, () => Promise<{ pane: GamePane }>>> = {
  shadowrun: () => import('../shadowrun'),
  gurps: () => import('../gurps'),
  rulilura: () => import('../rulilura'),
  nechronica: () => import('../nechronica'),
};

/** The chosen game, once both its code and its tables have been loaded. */
export function useGamePane(): GamePane | undefined {
  const session = useSession();
  const game = useSyncExternalStore(session.subscribe, () => session.state.game);
  const guard = useGuard();
  const [pane, setPane] = useState<GamePane>();
  useEffect(() => {
    let isWanted = true;
    if (game) void guard(() => loaders[game]().then((loaded) => isWanted && setPane(loaded.pane)));
    return () => {
      isWanted = false;
    };
  }, [game, guard]);
  return pane?.schema.game === game ? pane : undefined;
}
