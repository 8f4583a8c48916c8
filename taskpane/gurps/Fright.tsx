import type { ReactElement } from 'react';
import { damageDice } from '../../src/cells/gurps/damage';
import { frightText as text, paneText } from '../../src/i18n/gurps/pane';
import { verbatim } from '../../src/i18n/text';
import { frightCheck, frightResult, moveFrightUp, settleFright } from '../../src/play/gurps/fright';
import { rollCheck } from '../../src/play/gurps/played';
import { printDice } from '../../src/rules/gurps/damage';
import { frightTarget, rowsAbove } from '../../src/rules/gurps/fright';
import { ActionButton } from '../controls/ActionButton';
import { useChoice } from '../controls/choice';
import { Card, Hint } from '../controls/layout';
import { NumberField } from '../controls/NumberField';
import { TextField } from '../controls/TextField';
import { useCampaign, useRoll, useText } from '../frame/hooks';
import { unreadable, useEntry, useModifier } from './inputs';
import { oddsAt } from './odds';
import { Pick } from './Pick';
import { usePlay, type ScreenProps } from './play';

export function Fright({ character }: ScreenProps): ReactElement {
  const campaign = useCampaign();
  const play = usePlay();
  const roll = useRoll();
  const modifier = useModifier();
  const { id, fright, will } = character;
  if (fright !== undefined) return <OpenFright key={`${id}/${fright}`} character={character} row={fright} />;

  const checkFright = async (): Promise<void> => {
    const target = frightTarget(will, modifier.get());
    const willRoll = await roll((rollDie) => rollCheck(target, rollDie));
    if (willRoll) await play((rollDie) => frightCheck(campaign, character, willRoll.value, rollDie), willRoll.source);
  };
  return (
    <>
      <NumberField input={modifier} hint={text.cap} onEnter={checkFright} />
      <ActionButton
        label={paneText.roll}
        price={oddsAt(frightTarget(will, modifier.value ?? 0))}
        isPrimary
        onClick={checkFright}
      />
    </>
  );
}

function OpenFright({ character, row }: ScreenProps & { readonly row: number }): ReactElement {
  const t = useText();
  const campaign = useCampaign();
  const play = usePlay();
  const result = frightResult(campaign, row);
  const dice = useEntry(text.dice, damageDice, result.dice && printDice(result.dice));
  const { value: higher, choose } = useChoice(rowsAbove(row), String);
  const describe = (each: number) => {
    const listed = frightResult(campaign, each);
    return paneText.dotted(listed.name, verbatim(listed.text));
  };

  return (
    <Card>
      <strong>{t(describe(row))}</strong>
      {!result.text && <Hint>{t(text.noText)}</Hint>}
      {higher !== undefined && (
        <>
          <Pick
            label={text.higherRow}
            value={higher}
            choices={rowsAbove(row)}
            keyOf={String}
            describe={describe}
            onChange={choose}
          />
          <ActionButton label={text.moveUp} onClick={() => play(() => moveFrightUp(campaign, character, higher))} />
        </>
      )}
      <TextField {...dice.field} hint={text.diceHint} />
      <ActionButton
        label={dice.value ? text.rollDice(printDice(dice.value)) : text.accept}
        price={text.final}
        refusal={unreadable(dice)}
        isPrimary
        onClick={() => play((rollDie) => settleFright(campaign, character, row, dice.value, rollDie))}
      />
    </Card>
  );
}
