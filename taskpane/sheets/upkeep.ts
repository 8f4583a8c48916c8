import { useSyncExternalStore } from 'react';
import { remembered } from '../../src/core/remembered';
import type { Session } from '../../src/workbook/session';
import { Upkeep } from '../../src/workbook/upkeep';
import { useSession } from '../kit/hooks';

const running = new WeakMap<Session, Upkeep>();

/** The one watch over the workbook's formulas. It starts when it is first wanted, after the pane is on screen. */
export function useUpkeep(): Upkeep {
  const session = useSession();
  const upkeep = remembered(running, session, () => {
    const made = new Upkeep(session);
    void made.start();
    return made;
  });
  useSyncExternalStore(upkeep.subscribe, () => upkeep.looks);
  return upkeep;
}
