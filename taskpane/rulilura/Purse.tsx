import type { ReactElement } from 'react';
import { count } from '../../src/cells/numbers';
import { actionNames, golt } from '../../src/i18n/rulilura/log';
import { armyEquivalents, gradeWords } from '../../src/i18n/rulilura/grades';
import { paneWords } from '../../src/i18n/rulilura/pane';
import { headers } from '../../src/i18n/rulilura/sheets';
import { sum } from '../../src/dice/random';
import { deals, type Dealing } from '../../src/play/rulilura/purse';
import { characters, purse, weapons } from '../../src/schema/rulilura/party';
import { useWordChoice } from '../controls/choice';
import { Card, Columns, Hint, More, Stack, Wrap } from '../controls/layout';
import { NumberField, useNumberInput } from '../controls/NumberField';
import { Tag } from '../controls/Tag';
import { useCampaign, useText } from '../frame/hooks';
import { DealButton } from './DealButton';
import { NameField } from './fields';
import { LastStep } from './LastStep';
import { Workshop } from './Workshop';

const text = paneWords.purse;

export function Purse(): ReactElement {
  const t = useText();
  const campaign = useCampaign();
  const names = campaign.table(characters).rows.map(({ name }) => name);
  const { rows } = campaign.table(purse);
  const owner = useWordChoice(names, names[0] ?? '');
  const faction = useWordChoice(
    [...new Set(['', text.council[campaign.language], ...rows.map((row) => row.faction)])],
    '',
  );
  const amount = useNumberInput(text.amount, count);
  if (names.length === 0) return <Hint>{t(text.nobody)}</Hint>;
  const dealing: Dealing = { owner: owner.value, faction: faction.value };
  const deal = (kind: keyof typeof deals): ReactElement => (
    <DealButton
      label={actionNames[kind]}
      unready={amount.value ? undefined : text.typeAmount}
      deal={(now) => deals[kind](now, dealing, amount.get())}
    />
  );
  return (
    <Stack>
      <NameField label={headers.purse.owner} {...owner} />
      <Holdings owner={owner.value} />
      <Columns>
        <NumberField input={amount} />
        <NameField label={headers.purse.faction} {...faction} />
        {deal('pay')}
        {deal('earn')}
        {faction.value !== '' && (
          <>
            {deal('spendFp')}
            {deal('earnFp')}
          </>
        )}
      </Columns>
      {faction.value !== '' && (
        <>
          {deal('cashFp')}
          {deal('buyFp')}
        </>
      )}
      <LastStep />
      <More title={text.workshop}>
        <Workshop dealing={dealing} />
      </More>
    </Stack>
  );
}

function Holdings({ owner }: { readonly owner: string }): ReactElement {
  const t = useText();
  const campaign = useCampaign();
  const rows = campaign.table(purse).rows.filter((row) => row.owner === owner);
  const upkeep = sum(
    campaign
      .table(weapons)
      .rows.filter((row) => row.owner === owner)
      .map((row) => row.upkeep),
  );
  return (
    <Card>
      {rows.map((row) => (
        <Wrap key={row.id}>
          <strong>{row.faction || t(text.freeCash)}</strong>
          {row.faction !== '' && <span>{row.fp} FP</span>}
          {(row.faction === '' || row.golt !== 0) && <span>{golt(row.golt)}</span>}
          {row.grade && (
            <Tag>
              {t(gradeWords.label(row.grade))} · {t(armyEquivalents[row.grade].rank)}
            </Tag>
          )}
          {row.connected && <Tag>{t(headers.purse.connected)}</Tag>}
          {row.serving && <Tag>{t(headers.purse.serving)}</Tag>}
        </Wrap>
      ))}
      <Hint>{t(text.upkeep(upkeep))}</Hint>
    </Card>
  );
}
