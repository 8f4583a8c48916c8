import { useState, type ReactElement } from 'react';
import { resultText } from '../../src/i18n/nechronica/events';
import {
  battleText as text,
  checkText,
  declareText,
  dotted,
  fetterText,
  oddsText,
} from '../../src/i18n/nechronica/pane';
import { refusalText } from '../../src/i18n/nechronica/refusals';
import { locations } from '../../src/i18n/nechronica/terms';
import type { StackedCheck } from '../../src/rules/nechronica/battle';
import { judgeCheck, SIDES, type Attack } from '../../src/rules/nechronica/check';
import { diceFor, locationsOf, rerollObjection, resultOf, victimsOf } from '../../src/rules/nechronica/checks';
import { fettersWithRoom, wouldBreakMind } from '../../src/rules/nechronica/madness';
import { ActionButton } from '../controls/ActionButton';
import { CheckField } from '../controls/CheckField';
import { useChoice } from '../controls/choice';
import { DiceFaces, type DrawnDie } from '../controls/DiceFaces';
import { Stack, Wrap } from '../controls/layout';
import { outcomeTones, Tag } from '../controls/Tag';
import { useText } from '../frame/hooks';
import { Picker } from './fields';
import { byId, byName, usePlay, useRollCheck, type BattleProps } from './hooks';
import { objectText } from './Stacks';

interface CheckProps extends BattleProps {
  readonly check: StackedCheck;
}

const LOOKS = { critical: 'good', success: 'good', failure: undefined, fumble: 'bad' } as const;

function drawn({ faces, modifier }: StackedCheck): DrawnDie[] {
  return faces.map((face) => ({ sides: SIDES, face, look: LOOKS[judgeCheck([face], modifier).outcome] }));
}

export function CheckStep({ battle, check }: CheckProps): ReactElement {
  const t = useText();
  const rollCheck = useRollCheck();
  const result = resultOf(check);
  const dice = diceFor(battle, check);
  if (!result) {
    const price = dotted(objectText(battle, check), oddsText(dice, check.modifier));
    return (
      <Stack>
        <ActionButton label={checkText.roll} price={price} isPrimary onClick={() => rollCheck(dice)} />
      </Stack>
    );
  }
  return (
    <Stack>
      <Wrap>
        <DiceFaces dice={drawn(check)} />
        <span role="status">
          <Tag tone={outcomeTones[result.outcome]}>{t(resultText(result, check.purpose))}</Tag>
        </span>
      </Wrap>
      <Verdict battle={battle} check={check} result={result} />
      <Reroll battle={battle} check={check} />
    </Stack>
  );
}

function Verdict({ battle, check, result }: CheckProps & { readonly result: Attack }): ReactElement {
  const play = usePlay();
  const victim = useChoice(victimsOf(battle, check, result), byName);
  const places = victim.value && locationsOf(battle, victim.value.name, result);
  const location = useChoice(places?.options ?? [], String);
  return (
    <>
      <Picker label={text.victim} choice={victim} />
      {places && (
        <Picker label={text.location[places.chooser]} choice={location} describe={(each) => locations.label(each)} />
      )}
      <ActionButton
        label={text.resolve}
        price={objectText(battle, check)}
        isPrimary
        onClick={() => play({ do: 'resolve', victim: victim.value?.name, location: location.value })}
      />
    </>
  );
}

function Reroll({ battle, check }: CheckProps): ReactElement {
  const rollCheck = useRollCheck();
  const [overrule, setOverrule] = useState(false);
  const fetter = useChoice(fettersWithRoom(battle, check.user), byId);
  const objection = rerollObjection(battle, check);
  const isAllowed = !objection || overrule;
  const price = wouldBreakMind(battle, check.user) ? text.breaksMind : text.madnessPoint;
  return (
    <Wrap>
      <ActionButton
        label={text.reroll}
        price={objection === 'enemyReroll' ? undefined : price}
        refusal={isAllowed ? undefined : refusalText[objection]}
        onClick={() => rollCheck(diceFor(battle, check), { again: { fetter: fetter.value?.id, overrule } })}
      />
      {objection && <CheckField label={declareText.overrule} isChecked={overrule} onChange={setOverrule} />}
      {isAllowed && <Picker label={text.fetter} choice={fetter} describe={fetterText} />}
    </Wrap>
  );
}
