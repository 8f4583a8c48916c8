import { useState, type ReactElement } from 'react';
import { paneWords } from '../../src/i18n/rulilura/pane';
import type { Text } from '../../src/i18n/text';
import { addRow, blanksOf } from '../../src/play/rulilura/figures';
import type { Unit } from '../../src/rules/rulilura/battle/state';
import { songs, weapons } from '../../src/schema/rulilura/party';
import type { TableSpec } from '../../src/schema/table';
import { ActionButton } from '../controls/ActionButton';
import { useCampaign, useCommit } from '../frame/hooks';
import { BlanksForm } from './fields';

interface AddRowProps {
  readonly label: Text;
  readonly table: TableSpec;
  readonly asked: readonly string[];
  readonly given: object;
}

function AddRow({ label, table, asked, given }: AddRowProps): ReactElement {
  const campaign = useCampaign();
  const commit = useCommit();
  const [isOpen, setIsOpen] = useState(false);
  if (!isOpen) return <ActionButton label={label} onClick={() => setIsOpen(true)} />;
  const blanks = blanksOf(table, asked);
  const add = (typed: readonly string[]): void => {
    commit(addRow(campaign, table, given, blanks, typed));
    setIsOpen(false);
  };
  return <BlanksForm blanks={blanks} submit={paneWords.save} onSubmit={add} onCancel={() => setIsOpen(false)} />;
}

export function AddWeapon({ unit: { name, mech } }: { readonly unit: Unit }): ReactElement {
  return (
    <AddRow
      label={paneWords.go.addWeapon}
      table={weapons}
      asked={mech ? ['name', 'mount'] : ['name']}
      given={{ owner: name, personal: !mech }}
    />
  );
}

export function AddSong({ unit }: { readonly unit: Unit }): ReactElement {
  return (
    <AddRow
      label={paneWords.go.addSong}
      table={songs}
      asked={['name', 'duration', 'kept', 'touch']}
      given={{ singer: unit.name }}
    />
  );
}
