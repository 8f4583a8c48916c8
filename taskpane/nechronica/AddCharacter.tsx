import { useState, type ReactElement } from 'react';
import { roundText as text } from '../../src/i18n/nechronica/pane';
import { sides } from '../../src/i18n/nechronica/terms';
import { addCharacter } from '../../src/play/nechronica/cast';
import type { Side } from '../../src/rules/nechronica/battle';
import { ActionButton } from '../controls/ActionButton';
import { Columns, Stack } from '../controls/layout';
import { TextField } from '../controls/TextField';
import { useCampaign, useCommit } from '../frame/hooks';

export function AddCharacter(): ReactElement {
  const campaign = useCampaign();
  const commit = useCommit();
  const [name, setName] = useState('');
  const add = (side: Side): void => {
    commit(addCharacter(campaign, name.trim(), side));
    setName('');
  };
  return (
    <Stack>
      <TextField label={text.newName} value={name} onChange={setName} onEnter={() => add('doll')} />
      <Columns>
        {sides.words.map((side) => (
          <ActionButton key={side} label={text.add[side]} onClick={() => add(side)} />
        ))}
      </Columns>
    </Stack>
  );
}
