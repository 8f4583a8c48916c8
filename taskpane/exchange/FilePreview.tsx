import { useEffect, useState, type ReactElement } from 'react';
import type { Incoming } from '../../src/exchange/incoming';
import { importText as text } from '../../src/i18n/exchange/pane';
import { gameNames } from '../../src/i18n/games';
import { Problem } from '../../src/i18n/problem';
import type { Entry } from '../../src/play/action';
import type { Campaign } from '../../src/play/campaign';
import { explain } from '../../src/workbook/connection';
import { Card, Hint } from '../controls/layout';
import { ProblemNotice } from '../controls/ProblemNotice';
import { useCampaign, useSession, useText } from '../frame/hooks';
import { PlanPreview } from './PlanPreview';

interface FilePreviewProps {
  readonly incoming: Incoming;
  readonly onFinish: (imported?: Entry) => void;
}

/** A file's game need not be the chosen one, so its tables are read apart, and again whenever the workbook changes. */
export function FilePreview({ incoming, onFinish }: FilePreviewProps): ReactElement {
  const t = useText();
  const session = useSession();
  const workbookVersion = useCampaign();
  const [campaign, setCampaign] = useState<Campaign | Problem>();
  const { game, character, source } = incoming;
  useEffect(() => {
    void session.campaignOf(game).catch(explain).then(setCampaign);
  }, [session, game, workbookVersion]);

  if (campaign === undefined) return <Hint>{t(text.reading)}</Hint>;
  if (campaign instanceof Problem) return <ProblemNotice problem={campaign} />;
  return (
    <Card>
      <div role="status">
        <strong>{character}</strong>
        <Hint>{`${t(gameNames[game])} · ${t(source)}`}</Hint>
      </div>
      <PlanPreview incoming={incoming} campaign={campaign} onFinish={onFinish} />
    </Card>
  );
}
