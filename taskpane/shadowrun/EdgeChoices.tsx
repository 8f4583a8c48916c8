import type { ReactElement } from 'react';
import { openRollText, setUpText } from '../../src/i18n/shadowrun/pane';
import { rollText } from '../../src/i18n/shadowrun/play';
import { edgeRefusals } from '../../src/i18n/shadowrun/refusals';
import type { Text } from '../../src/i18n/text';
import { isHit } from '../../src/rules/shadowrun/check';
import { edgeRefusal, pushed, secondChance, type EdgeUse } from '../../src/rules/shadowrun/open-roll';
import { ActionButton } from '../controls/ActionButton';
import { Columns } from '../controls/layout';
import type { RollEditor } from './roll-editor';

export function whyNoEdge(use: EdgeUse, { roll, runner }: RollEditor): Text | undefined {
  const refusal = edgeRefusal(use, roll, runner);
  return refusal && edgeRefusals[refusal];
}

export function EdgeChoices(editor: RollEditor): ReactElement {
  const { roll, runner, rollMore } = editor;
  return (
    <Columns>
      <ActionButton
        size="small"
        label={rollText.edgeUses.push}
        price={setUpText.pushPrice(runner.character.edge)}
        refusal={whyNoEdge('push', editor)}
        onClick={() => rollMore((rollDie) => pushed(roll, runner, rollDie))}
      />
      <ActionButton
        size="small"
        label={rollText.edgeUses.secondChance}
        price={openRollText.secondChancePrice(roll.dice.filter((face) => !isHit(face)).length)}
        refusal={whyNoEdge('secondChance', editor)}
        onClick={() => rollMore((rollDie) => secondChance(roll, runner, rollDie))}
      />
    </Columns>
  );
}
