import { useState, type ReactElement } from 'react';
import { count } from '../../src/cells/numbers';
import { isEmpty } from '../../src/cells/reader';
import { poolSize } from '../../src/cells/shadowrun';
import { setUpText as text } from '../../src/i18n/shadowrun/pane';
import { CellProblem } from '../../src/i18n/workbook-problems';
import { readCell } from '../../src/play/read-cell';
import type { Purpose } from '../../src/play/shadowrun/roll';
import { conditionOf } from '../../src/rules/shadowrun/condition';
import { PLAIN_TEST } from '../../src/rules/shadowrun/test';
import { readSelectedCell } from '../../src/workbook/selection';
import { ActionButton } from '../controls/ActionButton';
import { CheckField } from '../controls/CheckField';
import { Columns } from '../controls/layout';
import { NumberField, useNumberInput } from '../controls/NumberField';
import { useSession } from '../frame/hooks';
import { TestButton, type Launcher } from './launcher';
import { TestOptions } from './TestOptions';

interface AnyPoolProps {
  readonly launcher: Launcher;
  readonly purpose: Purpose | undefined;
}

/** A pool that is typed, or taken from a cell of any sheet. */
export function AnyPool({ launcher, purpose }: AnyPoolProps): ReactElement {
  const { connection } = useSession();
  const pool = useNumberInput(text.pool, poolSize);
  const limit = useNumberInput(text.limit, count);
  const [options, setOptions] = useState(PLAIN_TEST);
  const { wounds } = conditionOf(launcher.runner);
  const isFilledIn = !isEmpty(pool.text) && pool.value !== undefined && limit.value !== undefined;

  const takeSelectedCell = async (): Promise<void> => {
    const { place, value } = await connection.run(readSelectedCell);
    if (isEmpty(value)) throw new CellProblem(place, text.emptyCell);
    pool.setText(String(readCell({ header: text.pool, read: poolSize }, value, () => place)));
  };
  const roll = (): unknown => purpose && launcher.launch({ ...options, pool: pool.get(), limit: limit.get() }, purpose);

  return (
    <>
      <Columns>
        <NumberField input={pool} onEnter={roll} />
        <NumberField input={limit} onEnter={roll} />
      </Columns>
      <ActionButton size="small" label={text.fromCell} onClick={takeSelectedCell} />
      {wounds < 0 && (
        <CheckField
          label={text.takesWounds(wounds)}
          isChecked={options.includes === 'nothing'}
          onChange={(takes) => setOptions({ ...options, includes: takes ? 'nothing' : 'wounds' })}
        />
      )}
      <TestButton
        isPrimary
        launcher={launcher}
        label={text.roll}
        test={{ ...options, pool: pool.value ?? 0, limit: limit.value ?? 0 }}
        purpose={isFilledIn ? purpose : undefined}
      />
      <TestOptions runner={launcher.runner} test={options} onChange={setOptions} />
    </>
  );
}
