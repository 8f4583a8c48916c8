import type { ReactElement } from 'react';
import { DiceFaces } from '../controls/DiceFaces';
import { Stack } from '../controls/layout';
import { Notice } from '../controls/Notice';
import { useSessionState, useText } from '../frame/hooks';
import { useLastStep } from './hooks';

/** The latest step with its dice, until a later entry, such as its undo, follows it. */
export function LastStep(): ReactElement | null {
  const t = useText();
  const { recent, unwritten } = useSessionState();
  const [step] = useLastStep();
  if (step?.entry !== Math.max(...[...recent, ...unwritten].map(({ id }) => id))) return null;
  const { dice, result, effects } = step;
  if (!result && !effects) return null;
  return (
    <Notice tone="neutral">
      <Stack>
        {dice.length > 0 && <DiceFaces dice={dice} />}
        {result && <strong>{t(result)}</strong>}
        {effects?.en && <div>{t(effects)}</div>}
      </Stack>
    </Notice>
  );
}
