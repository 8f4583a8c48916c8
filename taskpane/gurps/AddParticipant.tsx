import { useState, type ReactElement } from 'react';
import { amount } from '../../src/cells/numbers';
import { paneText, turnText as text } from '../../src/i18n/gurps/pane';
import { commonText, turnText as columnText } from '../../src/i18n/gurps/sheets';
import { actorKinds } from '../../src/i18n/gurps/words';
import { joined, verbatim } from '../../src/i18n/text';
import { fold } from '../../src/i18n/vocabulary';
import { charactersOf } from '../../src/play/gurps/characters';
import { refuse } from '../../src/play/gurps/played';
import { join, type Participant } from '../../src/play/gurps/turns';
import { hasWill, type ActorKind } from '../../src/rules/gurps/turn-order';
import { ActionButton } from '../controls/ActionButton';
import { ChoiceField } from '../controls/ChoiceField';
import { Columns, More } from '../controls/layout';
import { TextField } from '../controls/TextField';
import { useCampaign, useCommit } from '../frame/hooks';
import { unreadable, useEntry } from './inputs';

export function AddParticipant({ present }: { readonly present: readonly Participant[] }): ReactElement {
  const campaign = useCampaign();
  const commit = useCommit();
  const [typedName, setName] = useState('');
  const [kind, setKind] = useState<ActorKind>('hazard');
  const [chosen, choose] = useState('');
  const move = useEntry(commonText.move, amount);

  const name = typedName.trim();
  const absent = charactersOf(campaign).filter(
    (each) => !each.dead && !present.some((actor) => fold(actor.name) === fold(each.name)),
  );
  const controllers =
    kind === 'illusion' || kind === 'swarm' ? ['', ...present.filter(hasWill).map((actor) => actor.name)] : [];
  const controller = controllers.includes(chosen) ? chosen : '';
  const isCharacter = kind === 'character';
  const refusal = name === '' ? paneText.enter(commonText.name) : unreadable(...(isCharacter ? [move] : []));
  const add = (): void => {
    refuse(refusal);
    commit(join(campaign, [{ name, kind, controller, move: isCharacter ? move.value : undefined }]));
    setName('');
  };

  return (
    <>
      {absent.length > 0 && (
        <ActionButton
          label={text.addCharacters}
          price={joined(absent.map((each) => verbatim(each.name)))}
          onClick={() =>
            commit(
              join(
                campaign,
                absent.map((each) => ({ name: each.name, kind: 'character' })),
              ),
            )
          }
        />
      )}
      <More title={text.addTitle}>
        <TextField label={commonText.name} value={typedName} onChange={setName} onEnter={add} />
        <Columns>
          <ChoiceField
            label={columnText.kind}
            value={kind}
            choices={actorKinds.words}
            describe={(word) => actorKinds.label(word)}
            onChange={setKind}
          />
          {isCharacter && <TextField {...move.field} onEnter={add} />}
          {controllers.length > 0 && (
            <ChoiceField
              label={columnText.controller}
              value={controller}
              choices={controllers}
              describe={(each) => (each ? verbatim(each) : text.nobody)}
              onChange={choose}
            />
          )}
        </Columns>
        <ActionButton label={text.add} refusal={refusal} onClick={add} />
      </More>
    </>
  );
}
