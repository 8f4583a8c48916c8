import { useState, type ReactElement } from 'react';
import { fromOne } from '../../src/cells/illumination';
import { paneText, sceneText as text } from '../../src/i18n/gurps/pane';
import { commonText, settingText } from '../../src/i18n/gurps/sheets';
import { sourceNames } from '../../src/i18n/illumination/words';
import { signed, verbatim, type Text } from '../../src/i18n/text';
import { addLight, lightName, moveTo, sceneOf, squareOf, switchLight, type Light } from '../../src/play/gurps/scene';
import { changeSetting } from '../../src/play/gurps/settings';
import { lightModifier } from '../../src/rules/illumination/light';
import { levelOn } from '../../src/rules/illumination/scene';
import { namedSource, type SourceName } from '../../src/rules/illumination/sources';
import { lightsTable, USUAL_LIGHTS } from '../../src/schema/gurps/lights';
import { AMBIENT_LIGHTS, gurpsSettings, type LightChoice } from '../../src/schema/gurps/settings';
import { ActionButton } from '../controls/ActionButton';
import { ChoiceField } from '../controls/ChoiceField';
import { Columns, Hint } from '../controls/layout';
import { TextField } from '../controls/TextField';
import { useCampaign, useCommit, useText } from '../frame/hooks';
import { useEntry } from './inputs';
import { Pick } from './Pick';
import type { ScreenProps } from './play';

/** Those that need a power are entered on the sheet. */
const OFFERED = USUAL_LIGHTS.filter((name) => namedSource(name));

function whereIs(light: Light): Text {
  const square = squareOf(light);
  return square && !light.bearer ? text.square(square.column, square.row) : verbatim(light.bearer);
}

export function Scene({ character }: ScreenProps): ReactElement {
  const campaign = useCampaign();
  const commit = useCommit();
  const { ambient } = campaign.settings(gurpsSettings).values;
  return (
    <>
      <Pick<LightChoice>
        label={settingText.ambient}
        value={ambient}
        choices={[...AMBIENT_LIGHTS, ambient]}
        keyOf={String}
        describe={lightName}
        onChange={(name) => commit(changeSetting(campaign, 'ambient', name as SourceName))}
      />
      {campaign.table(lightsTable).rows.map((light) => (
        <ActionButton
          key={light.id}
          label={paneText.dotted(lightName(light.source), whereIs(light))}
          price={light.isOut ? text.out : text.burning}
          size="small"
          onClick={() => commit(switchLight(campaign, light))}
        />
      ))}
      <AtSquare key={[character.id, character.column, character.row].join('/')} character={character} />
    </>
  );
}

function AtSquare({ character }: ScreenProps): ReactElement {
  const t = useText();
  const campaign = useCampaign();
  const commit = useCommit();
  const column = useEntry(commonText.column, fromOne, character.column?.toString());
  const row = useEntry(commonText.row, fromOne, character.row?.toString());
  const [source, setSource] = useState<SourceName>('torch');
  const square = squareOf({ column: column.value, row: row.value });
  const level = square && levelOn(sceneOf(campaign), square);
  const refusal = square ? undefined : text.needsSquare;
  const move = (): unknown => square && commit(moveTo(campaign, character, square));

  return (
    <>
      <Columns>
        <TextField {...column.field} onEnter={move} />
        <TextField {...row.field} onEnter={move} />
      </Columns>
      {level !== undefined && <Hint>{t(text.levelHere(level, signed(lightModifier(level))))}</Hint>}
      <ActionButton label={text.move(character.name)} refusal={refusal} onClick={move} />
      <ChoiceField
        label={text.newLight}
        value={source}
        choices={OFFERED}
        describe={(name) => sourceNames.label(name)}
        onChange={setSource}
      />
      <Columns>
        <ActionButton
          label={text.place}
          refusal={refusal}
          onClick={() => square && commit(addLight(campaign, source, square))}
        />
        <ActionButton
          label={text.give}
          onClick={() => commit(addLight(campaign, source, { bearer: character.name }))}
        />
      </Columns>
    </>
  );
}
