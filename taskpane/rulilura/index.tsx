import type { ReactElement } from 'react';
import { paneWords } from '../../src/i18n/rulilura/pane';
import { standing } from '../../src/play/rulilura/outlook';
import { readOptions } from '../../src/play/rulilura/stored-battle';
import { schema } from '../../src/schema/rulilura';
import { ActionButton } from '../controls/ActionButton';
import { Columns, Hint, Stack } from '../controls/layout';
import type { GamePane } from '../frame/games';
import { useCampaign, useStored, useText } from '../frame/hooks';
import { Checks } from './Checks';
import { Purse } from './Purse';
import { Tracker } from './Tracker';

const VIEWS = { battle: Tracker, check: Checks, purse: Purse };
type View = keyof typeof VIEWS;

const RANGES = ['critical', 'fumble', 'autoSuccess', 'autoFailure'] as const;

function Panel(): ReactElement {
  const t = useText();
  const [view = 'battle', setView] = useStored<View>('rulilura.view');
  const { ranges } = readOptions(useCampaign());
  const off = RANGES.filter((range) => ranges[range] === 0).map((range) => paneWords.ranges[range]);
  const Shown = VIEWS[view];
  return (
    <Stack>
      <Columns count={3}>
        {(Object.keys(VIEWS) as View[]).map((each) => (
          <ActionButton
            key={each}
            label={paneWords.views[each]}
            size="small"
            isPressed={each === view}
            onClick={() => setView(each)}
          />
        ))}
      </Columns>
      {off.length > 0 && view !== 'purse' && <Hint>{t(paneWords.rangesOff(off))}</Hint>}
      <Shown />
    </Stack>
  );
}

export const pane: GamePane = { schema, Panel, standing };
