import { useState, type ReactElement } from 'react';
import { paneText } from '../../src/i18n/pane';
import { LANGUAGES } from '../../src/i18n/text';
import type { GameSchema } from '../../src/schema/game';
import { setUp, showCharacters } from '../../src/workbook/set-up';
import { ActionButton } from '../controls/ActionButton';
import { CheckField } from '../controls/CheckField';
import { ChoiceField } from '../controls/ChoiceField';
import { Stack } from '../controls/layout';
import { Notice } from '../controls/Notice';
import { useCampaign, useSession, useText } from '../frame/hooks';

const text = paneText.setUp;

export function SetUpForm({ schema }: { readonly schema: GameSchema }): ReactElement {
  const t = useText();
  const session = useSession();
  const campaign = useCampaign();
  const [language, setLanguage] = useState(campaign.language);
  const [withSample, setWithSample] = useState(true);
  const [isDone, setIsDone] = useState(false);
  const isNew = !schema.tables.some((spec) => campaign.has(spec));
  const run = async (): Promise<void> => {
    setIsDone(false);
    await session.rearrange(async (book) => {
      await setUp(book, { ...session.house, language }, schema, isNew && withSample);
      if (isNew) await showCharacters(book, schema);
    });
    setIsDone(true);
  };
  return (
    <Stack>
      {isNew && (
        <>
          <ChoiceField
            label={text.language}
            value={language}
            choices={LANGUAGES}
            describe={(choice) => text.languageNames[choice]}
            onChange={setLanguage}
          />
          <CheckField label={text.withSample} isChecked={withSample} onChange={setWithSample} />
        </>
      )}
      <ActionButton label={text.button} price={isNew ? undefined : text.explanation} isPrimary={isNew} onClick={run} />
      {isDone && <Notice tone="good">{t(text.done)}</Notice>}
    </Stack>
  );
}
