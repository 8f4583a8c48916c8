import { useState, type ReactElement } from 'react';
import { paneText } from '../../src/i18n/pane';
import type { Text } from '../../src/i18n/text';
import { endNight } from '../../src/play/night';
import { campaignSettings } from '../../src/schema/settings';
import { ActionButton } from '../controls/ActionButton';
import { CopyButton } from '../controls/CopyButton';
import { GameClock } from '../controls/GameClock';
import { Card, Section } from '../controls/layout';
import { TextField } from '../controls/TextField';
import type { GamePane } from '../frame/games';
import { useCampaign, useCommit, useStored, useText } from '../frame/hooks';

const text = paneText.night;

export default function NightTab({ pane }: { readonly pane: GamePane | undefined }): ReactElement {
  const t = useText();
  const campaign = useCampaign();
  const commit = useCommit();
  const [player = '', setPlayer] = useStored<string>('player');
  const [summary, setSummary] = useState<readonly Text[]>();
  const game = pane?.schema.game;
  const end = (): void => {
    const standing = pane?.standing(campaign) ?? [];
    const { action } = commit(endNight(campaign, standing, game));
    setSummary([action, ...standing]);
  };

  return (
    <>
      <TextField label={text.player} value={player} onChange={setPlayer} />
      <GameClock game={game} whenTimePasses={pane?.whenTimePasses} />
      <Section title={text.title(campaign.settings(campaignSettings).values.night)}>
        <ActionButton label={text.end} price={text.endHint} onClick={end} />
        {summary && (
          <Card>
            {summary.map((line, index) =>
              index === 0 ? <strong key={index}>{t(line)}</strong> : <div key={index}>{t(line)}</div>,
            )}
            <CopyButton label={text.copy} content={() => summary.map(t).join('\n')} />
          </Card>
        )}
      </Section>
    </>
  );
}
