import { Button, makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import { useState, type ReactElement } from 'react';
import { attempt, Problem } from '../../src/core/problem';
import type { Text } from '../../src/core/text';
import { useGuard, useText } from './hooks';
import { useOddsOffer } from './shown-odds';

const pressedLook = { backgroundColor: tokens.colorBrandBackground2, border: `1px solid ${tokens.colorBrandStroke1}` };

const useStyles = makeStyles({
  button: { flexDirection: 'column', minWidth: 0, paddingInline: '10px' },
  detail: {
    fontSize: tokens.fontSizeBase200,
    lineHeight: tokens.lineHeightBase200,
    fontWeight: tokens.fontWeightRegular,
  },
  // What is refused, and why, has to be read, so neither fades as Fluent's disabled text does.
  quiet: { color: tokens.colorNeutralForeground3 },
  pressed: { ...pressedLook, ':hover': pressedLook },
});

export interface ActionButtonProps {
  readonly label: Text;
  /** What choosing it costs or gives: “+1 hit, 1 box”. */
  readonly price?: Text;
  /** Why it is not allowed now. The button is disabled, stays reachable by keyboard and shows this. */
  readonly refusal?: Text;
  readonly isPrimary?: boolean;
  /** Makes it a toggle. */
  readonly isPressed?: boolean;
  readonly size?: 'small';
  /** May throw a problem. While a promise that it returns is pending, further clicks are ignored. */
  readonly onClick: () => unknown;
}

type Offer = Pick<ActionButtonProps, 'price' | 'refusal'>;

/** A button's price and refusal. If working them out meets a bad cell, that is the refusal. */
export function offered(workOut: () => Offer): Offer {
  const offer = attempt(workOut);
  return offer instanceof Problem ? { refusal: offer.text } : offer;
}

export function ActionButton({
  label,
  price,
  refusal,
  isPrimary,
  isPressed,
  size,
  onClick,
}: ActionButtonProps): ReactElement {
  const styles = useStyles();
  const t = useText();
  const guard = useGuard();

  const [isBusy, setIsBusy] = useState(false);
  const detail = refusal ?? price;
  useOddsOffer(label, detail);
  const click = async (): Promise<void> => {
    setIsBusy(true);
    await guard(onClick);
    setIsBusy(false);
  };
  return (
    <Button
      className={mergeClasses(styles.button, isPressed && styles.pressed)}
      appearance={isPrimary ? 'primary' : 'secondary'}
      size={size}
      disabledFocusable={refusal !== undefined || isBusy}
      aria-busy={isBusy}
      aria-pressed={isPressed}
      onClick={() => void click()}
    >
      <span className={refusal && styles.quiet}>{t(label)}</span>
      {detail && (
        <span className={mergeClasses(styles.detail, (refusal !== undefined || !isPrimary) && styles.quiet)}>
          {t(detail)}
        </span>
      )}
    </Button>
  );
}
