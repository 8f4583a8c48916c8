import { useState, type ReactElement } from 'react';
import { whole } from '../../src/cells/numbers';
import { paneWords } from '../../src/i18n/rulilura/pane';
import { headers } from '../../src/i18n/rulilura/sheets';
import { terrainWords } from '../../src/i18n/rulilura/words';
import { flightPlan, stepPlan } from '../../src/play/rulilura/plans';
import { isFlying, type Unit } from '../../src/rules/rulilura/battle/state';
import { BASIC_ALTITUDE } from '../../src/rules/rulilura/movement';
import { useWordChoice } from '../controls/choice';
import { Columns } from '../controls/layout';
import { NumberField, useNumberInput } from '../controls/NumberField';
import { TextField } from '../controls/TextField';
import { NameField } from './fields';
import { useBattle } from './hooks';
import { OrderButton } from './OrderButton';

const text = paneWords.go;
const aboveGround = whole({ min: 1 });

/** A hex at a click. A concealed unit's hexes go in the log, since its piece is off the map. */
export function Steps({ unit }: { readonly unit: Unit }): ReactElement {
  const [hex, setHex] = useState('');
  const isHidden = unit.hiddenBy !== undefined;
  return (
    <>
      {isHidden && <TextField label={text.hex} value={hex} onChange={setHex} />}
      <Columns>
        {terrainWords.words.map((terrain) => (
          <OrderButton
            key={terrain}
            label={text.step[terrain]}
            order={stepPlan(unit.name, terrain, isHidden ? hex.trim() : '')}
          />
        ))}
      </Columns>
    </>
  );
}

/** Take-off for a mech on the ground, and altitude and landing for one in the air. */
export function FlightControls({ unit }: { readonly unit: Unit }): ReactElement {
  const { units, options } = useBattle();
  const { name } = unit;
  const payer = useWordChoice(
    units.map((each) => each.name),
    units.find(({ hero }) => hero === name)?.name ?? name,
  );
  const input = useNumberInput(headers.mechs.altitude, aboveGround, String(BASIC_ALTITUDE));
  const altitude = input.value ?? BASIC_ALTITUDE;
  const unready = input.problem?.text;
  const hasAltitudes = !options.basicFlight;
  return (
    <>
      {hasAltitudes && <NumberField input={input} />}
      {isFlying(unit) ? (
        <Columns count={hasAltitudes ? 2 : 1}>
          {hasAltitudes && (
            <OrderButton order={flightPlan({ kind: 'climb', unit: name, altitude })} unready={unready} />
          )}
          <OrderButton order={flightPlan({ kind: 'land', unit: name })} />
        </Columns>
      ) : (
        <>
          <NameField label={text.payer} {...payer} />
          <OrderButton
            order={flightPlan({ kind: 'takeOff', unit: name, altitude, payer: payer.value })}
            unready={unready}
          />
        </>
      )}
    </>
  );
}
