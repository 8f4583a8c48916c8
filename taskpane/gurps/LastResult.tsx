import { makeStyles, tokens } from '@fluentui/react-components';
import { useEffect, useRef, type ReactElement } from 'react';
import { paneText } from '../../src/i18n/gurps/pane';
import { verbatim } from '../../src/i18n/text';
import { DiceFaces } from '../controls/DiceFaces';
import { Notice } from '../controls/Notice';
import { outcomeTones } from '../controls/Tag';
import { useSessionState, useText } from '../frame/hooks';
import type { Shown } from './play';

const useStyles = makeStyles({
  dice: { display: 'flex', flexWrap: 'wrap', gap: '6px 16px', paddingBlock: '4px', ':empty': { display: 'none' } },
  result: {
    fontSize: tokens.fontSizeBase400,
    lineHeight: tokens.lineHeightBase400,
    fontWeight: tokens.fontWeightSemibold,
  },
  small: { fontSize: tokens.fontSizeBase200, lineHeight: tokens.lineHeightBase200, whiteSpace: 'pre-line' },
});

export function LastResult({ shown }: { readonly shown: Shown | undefined }): ReactElement | null {
  const styles = useStyles();
  const t = useText();
  const box = useRef<HTMLElement>(null);
  const isUndone = useSessionState().recent.some((entry) => entry.id === shown?.id && entry.isUndone);
  useEffect(() => {
    box.current?.scrollIntoView({ block: 'nearest' });
  }, [shown]);
  if (!shown?.result || isUndone) return null;

  const { character = '', action, throws, result, effects, outcome } = shown;
  return (
    <section ref={box} aria-label={t(paneText.result)}>
      <Notice key={shown.id} tone={outcome ? outcomeTones[outcome] : 'info'}>
        <div className={styles.small}>{t(paneText.dotted(verbatim(character), action))}</div>
        <div className={styles.dice}>
          {throws.map((faces, index) => (
            <DiceFaces key={index} dice={faces.map((face) => ({ sides: 6, face }))} />
          ))}
        </div>
        <div className={styles.result}>{t(result)}</div>
        {effects && <div className={styles.small}>{t(effects)}</div>}
      </Notice>
    </section>
  );
}
