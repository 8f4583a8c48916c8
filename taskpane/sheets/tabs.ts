import type { GameId } from '../../src/core/game-id';
import { remembered } from '../../src/core/remembered';
import { houseLinks } from '../../src/games/house';
import { linksIn } from '../../src/play/cast';
import type { Link } from '../../src/play/links';
import type { Session } from '../../src/workbook/session';
import { TabKeeper } from '../../src/workbook/tabs/keeper';
import { loadPane } from '../frame/games';
import type { ActionRunner } from '../kit/action-runner';
import { useRunner, useSession } from '../kit/hooks';

const running = new WeakMap<Session, TabKeeper>();

async function loadLinks(game: GameId): Promise<readonly Link[]> {
  const pane = await loadPane(game);
  return pane ? [...linksIn(pane), ...houseLinks(pane.schema)] : [];
}

/** The one keeper of the workbook's character tabs. It starts when it is first wanted, after the pane is on screen. */
export function keeperOf(session: Session, runner: ActionRunner): TabKeeper {
  return remembered(running, session, () => {
    const keeper = new TabKeeper(session, { play: (action) => runner.play(() => action), loadLinks });
    void keeper.start();
    return keeper;
  });
}

export const useKeeper = (): TabKeeper => keeperOf(useSession(), useRunner());
