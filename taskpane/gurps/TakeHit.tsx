import type { ReactElement } from 'react';
import { pointsOrDice } from '../../src/cells/gurps/damage';
import { count } from '../../src/cells/numbers';
import { hitLog } from '../../src/i18n/gurps/log';
import { hitText as text, paneText } from '../../src/i18n/gurps/pane';
import { damageTypes } from '../../src/i18n/gurps/weapon-words';
import { attempt, Problem } from '../../src/i18n/problem';
import { verbatim, type Text } from '../../src/i18n/text';
import { protectionOf } from '../../src/play/gurps/armour';
import { deathChecksOf, forecast, heal, healingRefusal, rollPoints, takeHit } from '../../src/play/gurps/injury';
import type { Played } from '../../src/play/gurps/played';
import { printDice, type DamageType } from '../../src/rules/gurps/damage';
import { automaticDeath, deathCheckThresholds } from '../../src/rules/gurps/death';
import { healed } from '../../src/rules/gurps/injury';
import { ActionButton } from '../controls/ActionButton';
import { GameClock } from '../controls/GameClock';
import { Columns, Hint, More, Wrap } from '../controls/layout';
import { ProblemNotice } from '../controls/ProblemNotice';
import { Tag } from '../controls/Tag';
import { TextField } from '../controls/TextField';
import { useCampaign, useText } from '../frame/hooks';
import { unreadable, useEntry } from './inputs';
import { usePlay, type ScreenProps } from './play';

export function TakeHit({ character }: ScreenProps): ReactElement {
  const campaign = useCampaign();
  const play = usePlay();
  const entry = useEntry(text.points, pointsOrDice);
  const dr = useEntry(text.dr, count);
  const { value: points } = entry;
  const protection = attempt(() => protectionOf(campaign, character));
  const lacksDr = protection instanceof Problem && dr.value === undefined;
  const noPoints = points === undefined ? text.noPoints : undefined;
  const refusal = noPoints ?? unreadable(dr) ?? (lacksDr ? paneText.enter(text.dr) : undefined);

  const price = (ofPoints: (points: number) => Text): Text | undefined =>
    typeof points === 'number' ? ofPoints(points) : points && verbatim(printDice(points));
  const hitPrice = (type: DamageType, damage: number): Text => {
    const { after, isFatal, due } = forecast(campaign, character, { damage, type, dr: dr.value });
    const danger = isFatal ? [hitLog.dies] : due.length > 0 ? [text.checks(due.length)] : [];
    return paneText.dotted(verbatim(`HP ${after}`), ...danger);
  };
  const apply = async (act: (total: number, throws: number[][]) => Played): Promise<void> => {
    const done = await play((rollDie) => {
      const { total, throws } = rollPoints(points ?? 0, rollDie);
      return act(total, throws);
    });
    // An empty field keeps a second click from dealing the same blow twice.
    if (done) for (const { field } of [entry, dr]) field.onChange('');
  };

  return (
    <>
      <Thresholds character={character} />
      {protection instanceof Problem && <ProblemNotice problem={protection} />}
      <Columns>
        <TextField {...entry.field} hint={text.pointsHint} />
        <TextField
          {...dr.field}
          hint={protection instanceof Problem ? undefined : text.sheetDr(protection.dr, protection.drImpaling)}
        />
      </Columns>
      <Columns>
        {damageTypes.words.map((type) => (
          <ActionButton
            key={type}
            label={text.types[type]}
            price={lacksDr ? undefined : price((damage) => hitPrice(type, damage))}
            refusal={refusal}
            onClick={() =>
              apply((damage, throws) => takeHit(campaign, character, { damage, type, dr: dr.value }, ...throws))
            }
          />
        ))}
        <ActionButton
          label={text.heal}
          price={price((total) => verbatim(`HP ${healed(character.currentHp, total, character.body)}`))}
          refusal={healingRefusal(character) ?? noPoints}
          onClick={() => apply((total, throws) => heal(campaign, character, total, ...throws))}
        />
      </Columns>
      <More title={text.passTime}>
        <GameClock game="gurps" steps={[1, 10, 60]} />
      </More>
    </>
  );
}

function Thresholds({ character }: ScreenProps): ReactElement {
  const t = useText();
  const { due, passed } = deathChecksOf(useCampaign(), character);
  const tag = (total: number): ReactElement => {
    const isAmong = (checks: typeof due): boolean => checks.some(({ threshold }) => threshold === total);
    if (isAmong(due)) return <Tag key={total} tone="danger">{`${total} ${t(text.due)}`}</Tag>;
    if (isAmong(passed)) return <Tag key={total} tone="good">{`${total} ${t(text.passed)}`}</Tag>;
    return (
      <Tag key={total} tone={character.currentHp <= total ? 'warning' : 'neutral'}>
        {total}
      </Tag>
    );
  };
  return (
    <Wrap>
      <Hint>{t(text.thresholds)}</Hint>
      {deathCheckThresholds(character.body).map(tag)}
      <Tag>{t(text.deadAt(automaticDeath(character.body)))}</Tag>
    </Wrap>
  );
}
