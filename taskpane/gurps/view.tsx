import { useState, type ReactElement } from 'react';
import { measure } from '../../src/cells/gurps/figures';
import { fromOne } from '../../src/cells/illumination';
import { metres } from '../../src/cells/numbers';
import { paneText, senseText as text } from '../../src/i18n/gurps/pane';
import { commonText } from '../../src/i18n/gurps/sheets';
import type { Text } from '../../src/i18n/text';
import type { Character } from '../../src/play/gurps/characters';
import { squareOf } from '../../src/play/gurps/scene';
import type { View } from '../../src/play/gurps/sense-modifiers';
import { distanceBetween } from '../../src/rules/illumination/scene';
import { CheckField } from '../controls/CheckField';
import { Columns, Hint } from '../controls/layout';
import { TextField } from '../controls/TextField';
import { useText } from '../frame/hooks';
import { unreadable, useEntry } from './inputs';

interface ViewForm {
  readonly fields: ReactElement;
  readonly darknessField: ReactElement;
  /** One of these two is given. */
  readonly view: View | undefined;
  readonly refusal: Text | undefined;
}

const HUMAN_SIZE = '2';

/** The fields of a vision roll. A blank distance is taken from the map. */
export function useView(observer: Character, target: Character | undefined): ViewForm {
  const t = useText();
  const column = useEntry(commonText.column, fromOne);
  const row = useEntry(commonText.row, fromOne);
  const typedDistance = useEntry(text.distance, measure);
  const size = useEntry(text.size, measure, HUMAN_SIZE);
  const speed = useEntry(text.speed, metres);
  const [seesInDark, setSeesInDark] = useState(false);

  const from = squareOf(observer);
  const square = squareOf(target ?? { column: column.value, row: row.value });
  // Two figures on one square are at no distance that the table knows.
  const onMap = (from && square && distanceBetween(from, square)) || undefined;
  const distance = typedDistance.value ?? onMap;
  const view =
    distance === undefined || size.value === undefined
      ? undefined
      : { distance, size: size.value, speed: speed.value ?? 0, square, seesInDark };
  const missing = view ? undefined : paneText.enter(distance === undefined ? text.distance : text.size);

  return {
    view,
    refusal: unreadable(...(target ? [] : [column, row]), typedDistance, size, speed) ?? missing,
    darknessField: <CheckField label={text.seesInDark} isChecked={seesInDark} onChange={setSeesInDark} />,
    fields: (
      <>
        {!target && (
          <Columns>
            <TextField {...column.field} />
            <TextField {...row.field} />
          </Columns>
        )}
        <Columns count={3}>
          <TextField {...typedDistance.field} hint={onMap === undefined ? undefined : text.onMap(onMap)} />
          <TextField {...size.field} />
          <TextField {...speed.field} />
        </Columns>
        {!square && <Hint>{t(text.offMap)}</Hint>}
      </>
    ),
  };
}
