import type { ReactElement } from 'react';
import { count, percentile } from '../../src/cells/numbers';
import { Problem } from '../../src/i18n/problem';
import { actionNames } from '../../src/i18n/rulilura/log';
import { paneWords } from '../../src/i18n/rulilura/pane';
import { opposedCheck, simpleCheck, type Contender } from '../../src/play/rulilura/checks';
import { resistanceTarget } from '../../src/rules/rulilura/check';
import { characters } from '../../src/schema/rulilura/party';
import { ActionButton } from '../controls/ActionButton';
import { useWordChoice } from '../controls/choice';
import { Columns, Stack } from '../controls/layout';
import { NumberField, useNumberInput, type NumberInput } from '../controls/NumberField';
import { useCampaign } from '../frame/hooks';
import { NameField } from './fields';
import { usePlay } from './hooks';
import { LastStep } from './LastStep';

const text = paneWords.check;

/** A blank would otherwise be rolled as a target of 0. */
export function typedTarget(input: NumberInput): number {
  if (input.text.trim() === '') throw new Problem(text.typeTarget);
  return input.get();
}

export function Checks(): ReactElement {
  const play = usePlay();
  const names = [
    '',
    ...useCampaign()
      .table(characters)
      .rows.map(({ name }) => name),
  ];
  const who = useWordChoice(names, '');
  const opponent = useWordChoice(names, '');
  const chance = useNumberInput(text.chance, percentile);
  const opponentChance = useNumberInput(text.opponentChance, percentile);
  const casterLevel = useNumberInput(text.casterLevel, count);
  const first = (): Contender => ({
    name: who.value,
    chance: resistanceTarget(typedTarget(chance), casterLevel.get()),
  });
  const roll = (): Promise<void> => play((now, rollDie) => simpleCheck(now, first(), rollDie));
  const oppose = (): Promise<void> =>
    play((now, rollDie) =>
      opposedCheck(now, first(), { name: opponent.value, chance: typedTarget(opponentChance) }, rollDie),
    );
  const resisting =
    casterLevel.value && chance.value
      ? paneWords.price.chance(resistanceTarget(chance.value, casterLevel.value))
      : undefined;
  return (
    <Stack>
      <Columns>
        <NameField label={text.who} {...who} />
        <NumberField input={chance} onEnter={roll} />
      </Columns>
      <NumberField input={casterLevel} onEnter={roll} />
      <ActionButton label={text.roll} price={resisting} isPrimary onClick={roll} />
      <Columns>
        <NameField label={text.opponent} {...opponent} />
        <NumberField input={opponentChance} onEnter={oppose} />
      </Columns>
      <ActionButton label={actionNames.opposed} onClick={oppose} />
      <LastStep />
    </Stack>
  );
}
