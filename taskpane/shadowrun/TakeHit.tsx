import { useState, type ReactElement } from 'react';
import { count } from '../../src/cells/numbers';
import { Problem } from '../../src/i18n/problem';
import { hitText as text, setUpText } from '../../src/i18n/shadowrun/pane';
import { verbatim } from '../../src/i18n/text';
import type { SavedTest } from '../../src/play/shadowrun/saved-tests';
import type { Track } from '../../src/rules/shadowrun/condition';
import { defenseTest, undefended, type Attack } from '../../src/rules/shadowrun/hit';
import { ActionButton } from '../controls/ActionButton';
import { ChoiceField } from '../controls/ChoiceField';
import { Columns } from '../controls/layout';
import { NumberField, useNumberInput } from '../controls/NumberField';
import { MannerToggles, TestButton, type Launcher } from './launcher';
import type { Stage } from './stage';
import { GearChecks } from './TestOptions';
import { TrackField } from './TrackField';

const PLAIN_DEFENSE = '';

interface TakeHitProps {
  readonly launcher: Launcher;
  readonly tests: readonly SavedTest[];
  readonly onStage: (stage: Stage) => void;
}

/** The attack, and the defense test that starts the chain. */
export function TakeHit({ launcher, tests, onStage }: TakeHitProps): ReactElement {
  const { runner } = launcher;
  const hits = useNumberInput(text.hits, count);
  const damage = useNumberInput(text.damage, count);
  const penetration = useNumberInput(text.penetration);
  const [track, setTrack] = useState<Track>('physical');
  const [modifications, setModifications] = useState<readonly string[]>([]);
  const [chosen, choose] = useState(PLAIN_DEFENSE);
  const defenses = new Map(
    tests.flatMap(({ id, test }) => (test instanceof Problem || test.kind !== 'defensive' ? [] : [[id, test]])),
  );
  const attack: Attack | undefined =
    hits.value === undefined || !damage.value || penetration.value === undefined
      ? undefined
      : { hits: hits.value, damage: damage.value, armorPenetration: penetration.value, track, modifications };

  return (
    <>
      <Columns count={3}>
        <NumberField input={hits} />
        <NumberField input={damage} />
        <NumberField input={penetration} />
      </Columns>
      <Columns>
        <TrackField label={text.track} track={track} onChange={setTrack} />
        <NumberField input={launcher.modifier} />
      </Columns>
      <GearChecks
        gear={runner.gear.filter(({ kind }) => kind === 'modification')}
        label={text.applies}
        checked={modifications}
        onChange={setModifications}
      />
      {defenses.size > 0 && (
        <ChoiceField
          label={text.defense}
          value={chosen}
          choices={[PLAIN_DEFENSE, ...defenses.keys()]}
          describe={(id) => (defenses.has(id) ? verbatim(defenses.get(id)?.name ?? '') : text.plainDefense)}
          onChange={choose}
        />
      )}
      <MannerToggles launcher={launcher} />
      <TestButton
        isPrimary
        launcher={launcher}
        label={text.defend}
        test={defenses.get(chosen) ?? defenseTest(runner)}
        purpose={attack && attack.hits > 0 ? { kind: 'defense', attack } : undefined}
      />
      <ActionButton
        label={text.noDefense}
        price={text.noDefensePrice}
        refusal={attack ? undefined : setUpText.needsFigures}
        onClick={() => attack && onStage({ blow: undefended(attack) })}
      />
    </>
  );
}
