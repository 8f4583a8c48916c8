import { useMemo, type ReactElement } from 'react';
import { gameNames } from '../../src/i18n/games';
import { paneText } from '../../src/i18n/pane';
import { verbatim } from '../../src/i18n/text';
import { findOrphans, type Orphans } from '../../src/play/orphans';
import { ActionButton } from '../controls/ActionButton';
import { useChoice } from '../controls/choice';
import { ChoiceField } from '../controls/ChoiceField';
import { Card, Stack } from '../controls/layout';
import { Notice } from '../controls/Notice';
import { SetUpForm } from '../sheets/SetUpForm';
import type { GamePane } from './games';
import { useCampaign, useCommit, useText } from './hooks';

/** A game's panel, under whatever its sheets need first. */
export default function GameArea({ pane: { schema, Panel } }: { readonly pane: GamePane }): ReactElement {
  const t = useText();
  const campaign = useCampaign();
  const [orphans] = useMemo(() => findOrphans(campaign, schema), [campaign, schema]);
  return (
    <>
      {!schema.tables.some((spec) => campaign.has(spec)) && (
        <Card>
          {t(paneText.setUp.invitation(gameNames[schema.game]))}
          <SetUpForm schema={schema} />
        </Card>
      )}
      {orphans && <OrphansNotice key={orphans.owner} orphans={orphans} />}
      <Panel />
    </>
  );
}

function OrphansNotice({
  orphans: { owner, count, candidates, reattach },
}: {
  readonly orphans: Orphans;
}): ReactElement {
  const t = useText();
  const commit = useCommit();

  const { value: name, choose } = useChoice(candidates, String);
  const text = paneText.orphans;
  return (
    <Notice
      tone="warning"
      actions={
        name !== undefined && <ActionButton label={text.reattach} size="small" onClick={() => commit(reattach(name))} />
      }
    >
      <Stack>
        {t(text.message(count, owner))}
        {name !== undefined && (
          <ChoiceField label={text.giveTo} value={name} choices={candidates} describe={verbatim} onChange={choose} />
        )}
      </Stack>
    </Notice>
  );
}
