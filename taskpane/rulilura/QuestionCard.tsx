import { useState, type ReactElement } from 'react';
import { percentile } from '../../src/cells/numbers';
import { moveBonus } from '../../src/cells/rulilura';
import { diceOrNumber } from '../../src/cells/rulilura-dice';
import { attempt, Problem } from '../../src/i18n/problem';
import { limbWords, modeWords } from '../../src/i18n/rulilura/battle-words';
import { purposeNames } from '../../src/i18n/rulilura/events';
import { paneWords } from '../../src/i18n/rulilura/pane';
import { headers, hints } from '../../src/i18n/rulilura/sheets';
import { damagePlan, defendPlan, weaponBehind } from '../../src/play/rulilura/plans';
import type { Limb } from '../../src/rules/rulilura/battle/orders';
import type { Question } from '../../src/rules/rulilura/battle/sequence';
import { findUnit, type Effect, type Hit, type Mode, type Unit } from '../../src/rules/rulilura/battle/state';
import { STILL } from '../../src/rules/rulilura/movement';
import { CheckField } from '../controls/CheckField';
import { ChoiceField } from '../controls/ChoiceField';
import { Columns, Hint, Stack } from '../controls/layout';
import { Notice } from '../controls/Notice';
import { NumberField, useNumberInput } from '../controls/NumberField';
import { TextField } from '../controls/TextField';
import { useCampaign, useText } from '../frame/hooks';
import { useBattle } from './hooks';
import { OrderButton } from './OrderButton';

const text = paneWords.question;

/** What has to be settled before anyone goes on. */
export function QuestionCard({ question }: { readonly question: Question }): ReactElement {
  return (
    <Stack>
      {question.kind === 'hit' && <HitQuestion key={question.hit.id} hit={question.hit} />}
      {question.kind === 'touch' && <TouchQuestion effect={question.effect} />}
      {question.kind === 'restart' && <RestartQuestion key={question.unit.name} unit={question.unit} />}
    </Stack>
  );
}

function HitQuestion({ hit }: { readonly hit: Hit }): ReactElement {
  const t = useText();
  const battle = useBattle();
  const hasWeapon = weaponBehind(useCampaign(), hit) !== undefined;
  const modifier = useNumberInput(text.modifier, percentile);
  const [typed, setTyped] = useState('');
  const [cockpit, setCockpit] = useState(false);
  const [limb, setLimb] = useState<Limb | ''>('');
  const label = hasWeapon ? text.otherDamage : headers.weapons.damage;
  const read = typed.trim() === '' ? undefined : attempt(() => diceOrNumber(typed, label));
  const damage = read instanceof Problem ? undefined : read;
  const unready =
    read instanceof Problem ? read.text : damage === undefined && !hasWeapon ? text.typeDamage : undefined;
  return (
    <>
      <Notice tone="warning">{t(text.hit(hit))}</Notice>
      {battle.hits.length > 1 && <Hint>{t(text.hitsAfter(battle.hits.length - 1))}</Hint>}
      <Columns>
        <NumberField input={modifier} />
        <TextField label={label} value={typed} onChange={setTyped} />
        <OrderButton
          label={purposeNames[hit.threat === 'shockwave' ? 'resist' : 'dodge']}
          order={defendPlan(hit, modifier.value ?? 0)}
          unready={modifier.problem?.text}
          isPrimary={!hit.defended}
        />
        <OrderButton
          order={damagePlan(hit, damage, cockpit, limb || undefined)}
          unready={unready}
          isPrimary={hit.defended}
        />
      </Columns>
      {findUnit(battle, hit.target)?.mech && (
        <>
          <CheckField label={text.cockpit} isChecked={cockpit} onChange={setCockpit} />
          <ChoiceField
            label={text.destroys}
            value={limb}
            choices={['', ...limbWords.words]}
            describe={(each) => (each === '' ? paneWords.none : limbWords.label(each))}
            onChange={setLimb}
          />
        </>
      )}
      <OrderButton order={{ kind: 'noDamage' }} />
    </>
  );
}

function TouchQuestion({ effect: { song, singer, target } }: { readonly effect: Effect }): ReactElement {
  const t = useText();
  return (
    <>
      <Notice tone="warning">{t(text.touch(song, singer, target))}</Notice>
      <Columns>
        <OrderButton label={text.adjacent} order={{ kind: 'touch', adjacent: true }} isPrimary />
        <OrderButton label={text.apart} order={{ kind: 'touch', adjacent: false }} />
      </Columns>
    </>
  );
}

function RestartQuestion({ unit }: { readonly unit: Unit }): ReactElement {
  const t = useText();
  const [mode, setMode] = useState<Mode>('normal');
  const [typed, setTyped] = useState('');
  const bonus = attempt(() => moveBonus(typed, headers.mechs.bonus));
  return (
    <>
      <Notice tone="warning">{t(text.restart(unit.name))}</Notice>
      <ChoiceField
        label={headers.mechs.mode}
        value={mode}
        choices={modeWords.words}
        describe={(each) => modeWords.label(each)}
        onChange={setMode}
      />
      <TextField label={headers.mechs.bonus} hint={hints.bonus} value={typed} onChange={setTyped} />
      <OrderButton
        label={text.setMode}
        order={{ kind: 'restarted', mode, bonus: bonus instanceof Problem ? STILL : bonus }}
        unready={bonus instanceof Problem ? bonus.text : undefined}
        isPrimary
      />
    </>
  );
}
