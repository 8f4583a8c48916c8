import { useState, type ReactElement } from 'react';
import { paneText } from '../../src/i18n/pane';
import { verbatim } from '../../src/i18n/text';
import { namesIn } from '../../src/play/orphans';
import type { GameSchema } from '../../src/schema/game';
import { shareCopy } from '../../src/workbook/share';
import { ActionButton } from '../controls/ActionButton';
import { useChoice } from '../controls/choice';
import { ChoiceField } from '../controls/ChoiceField';
import { Section } from '../controls/layout';
import { Notice } from '../controls/Notice';
import { CcfoliaButton } from '../exchange/CcfoliaButton';
import { useCampaign, useSession, useText } from '../frame/hooks';

const text = paneText.sheets;

export function ShareSection({ schema }: { readonly schema: GameSchema }): ReactElement | null {
  const t = useText();
  const session = useSession();
  const names = namesIn(useCampaign(), schema.characterSheet.characters.name);

  const [sheet, setSheet] = useState<string>();
  const { value: name, choose } = useChoice(names, String);
  if (name === undefined) return null;
  const share = async (): Promise<void> =>
    setSheet(await session.rearrange((book) => shareCopy(book, schema, name, session.house.language)));
  return (
    <Section title={text.shareTitle}>
      <ChoiceField label={text.share} value={name} choices={names} describe={verbatim} onChange={choose} />
      <ActionButton label={text.shareButton} price={text.shareHint} onClick={share} />
      {sheet !== undefined && <Notice tone="good">{t(text.shared(sheet))}</Notice>}
      <CcfoliaButton game={schema.game} name={name} />
    </Section>
  );
}
