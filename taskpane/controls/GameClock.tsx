import type { ReactElement } from 'react';
import type { GameId } from '../../src/i18n/games';
import { timeSpan } from '../../src/i18n/log';
import { paneText } from '../../src/i18n/pane';
import { compose } from '../../src/i18n/text';
import { advanceClock, type WhenTimePasses } from '../../src/play/night';
import { campaignSettings } from '../../src/schema/settings';
import { useCampaign, useCommit, useText } from '../frame/hooks';
import { ActionButton } from './ActionButton';
import { Columns, Hint, Section } from './layout';

const USUAL_STEPS = [1, 60, 600, 3600, 8 * 3600, 86_400];

interface GameClockProps {
  readonly game?: GameId;
  /** In seconds. */
  readonly steps?: readonly number[];
  readonly whenTimePasses?: WhenTimePasses;
}

export function GameClock({ game, steps = USUAL_STEPS, whenTimePasses }: GameClockProps): ReactElement {
  const t = useText();
  const campaign = useCampaign();
  const commit = useCommit();
  const { clock } = campaign.settings(campaignSettings).values;
  return (
    <Section title={paneText.night.clock}>
      <Hint>{t(paneText.night.elapsed(timeSpan(clock)))}</Hint>
      <Columns count={3}>
        {steps.map((seconds) => (
          <ActionButton
            key={seconds}
            label={compose((language) => `+${timeSpan(seconds)[language]}`)}
            onClick={() => commit(advanceClock(campaign, seconds, game, whenTimePasses))}
          />
        ))}
      </Columns>
    </Section>
  );
}
