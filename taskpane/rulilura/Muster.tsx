import { useState, type ReactElement } from 'react';
import { splitOnCommas } from '../../src/cells/lists';
import { printExpression } from '../../src/dice/expression';
import { actionNames } from '../../src/i18n/rulilura/log';
import { paneWords } from '../../src/i18n/rulilura/pane';
import { headers } from '../../src/i18n/rulilura/sheets';
import { verbatim } from '../../src/i18n/text';
import { join, rollInitiative, type Arrivals } from '../../src/play/rulilura/muster';
import { units } from '../../src/schema/rulilura/battle';
import { characters } from '../../src/schema/rulilura/party';
import { settings } from '../../src/schema/rulilura/settings';
import { ActionButton } from '../controls/ActionButton';
import { useWordChoice } from '../controls/choice';
import { ChoiceField } from '../controls/ChoiceField';
import { Columns } from '../controls/layout';
import { TextField } from '../controls/TextField';
import { useCampaign, useCommit } from '../frame/hooks';
import { NameField, NamesField } from './fields';
import { usePlay } from './hooks';

const text = paneWords.muster;

export function JoinForm(): ReactElement {
  const campaign = useCampaign();
  const commit = useCommit();
  const fighting = campaign.table(units);
  const idle = campaign
    .table(characters)
    .rows.map(({ name }) => name)
    .filter((name) => !fighting.named(name));
  const heroes = fighting.rows.filter(({ hero }) => hero === '').map(({ name }) => name);
  const [picked, setPicked] = useState<string[]>([]);
  const [typed, setTyped] = useState('');
  const [team, setTeam] = useState('');
  const newcomers = useWordChoice<Arrivals['newcomers']>(['mech', 'foot'], 'mech');
  const hero = useWordChoice(['', ...heroes], '');
  const add = (): void => {
    const names = [...picked, ...splitOnCommas(typed).map((name) => name.trim())].filter(Boolean);
    commit(join(campaign, { names, team: team.trim(), newcomers: newcomers.value, hero: hero.value }));
    setPicked([]);
    setTyped('');
    setTeam('');
    hero.onChange('');
  };
  return (
    <>
      <TextField label={text.names} hint={text.namesHint} value={typed} onChange={setTyped} onEnter={add} />
      {idle.length > 0 && <NamesField label={text.fromSheets} names={idle} chosen={picked} onChange={setPicked} />}
      <Columns>
        <TextField label={headers.units.team} value={team} onChange={setTeam} onEnter={add} />
        <ChoiceField label={text.newcomers} {...newcomers} describe={(kind) => text.kinds[kind]} />
      </Columns>
      {heroes.length > 0 && typed !== '' && <NameField label={text.songstressOf} {...hero} />}
      <ActionButton label={actionNames.join} isPrimary={fighting.rows.length === 0} onClick={add} />
    </>
  );
}

export function InitiativeRoll({ isPrimary }: { readonly isPrimary?: boolean }): ReactElement {
  const campaign = useCampaign();
  const play = usePlay();
  const { initiative, initiativeDice } = campaign.settings(settings).values;
  const shared = useWordChoice([...new Set(['', ...campaign.table(units).rows.map(({ team }) => team)])], '');
  return (
    <>
      {initiative === 'individual' && shared.choices.length > 1 && <NameField label={text.sharedRoll} {...shared} />}
      <ActionButton
        label={actionNames.initiative}
        price={verbatim(printExpression(initiativeDice))}
        isPrimary={isPrimary}
        onClick={() => play((now, rollDie) => rollInitiative(now, shared.value, rollDie))}
      />
    </>
  );
}
