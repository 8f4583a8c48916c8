import { useState, type ReactElement } from 'react';
import { GAME_IDS } from '../../src/i18n/games';
import { paneText } from '../../src/i18n/pane';
import { loadSchema } from '../../src/schema/games';
import { repairFormulas } from '../../src/workbook/repair';
import { ActionButton } from '../controls/ActionButton';
import { Hint, Section } from '../controls/layout';
import { Notice } from '../controls/Notice';
import { ImportSection } from '../exchange/ImportSection';
import type { GamePane } from '../frame/games';
import { useSession, useText } from '../frame/hooks';
import { ProblemBoundary } from '../frame/ProblemBoundary';
import { SelfCheck } from './SelfCheck';
import { SetUpForm } from './SetUpForm';
import { ShareSection } from './ShareSection';

export default function SheetsTab({ pane }: { readonly pane: GamePane | undefined }): ReactElement {
  const t = useText();
  const schema = pane?.schema;
  return (
    <>
      <Section title={paneText.setUp.title}>
        {schema ? <SetUpForm key={schema.game} schema={schema} /> : <Hint>{t(paneText.setUp.chooseGame)}</Hint>}
      </Section>
      <ImportSection schema={schema} />
      {schema && (
        <ProblemBoundary key={schema.game}>
          <ShareSection schema={schema} />
        </ProblemBoundary>
      )}
      <Section title={paneText.sheets.upkeep}>
        <RepairButton />
        <SelfCheck />
      </Section>
    </>
  );
}

function RepairButton(): ReactElement {
  const t = useText();
  const session = useSession();
  const [repaired, setRepaired] = useState<number>();
  const repair = async (): Promise<void> => {
    const schemas = await Promise.all(GAME_IDS.map(loadSchema));
    setRepaired(await session.rearrange((book) => repairFormulas(book, schemas)));
  };
  return (
    <>
      <ActionButton label={paneText.sheets.repair} price={paneText.sheets.repairHint} onClick={repair} />
      {repaired !== undefined && <Notice tone="good">{t(paneText.sheets.repaired(repaired))}</Notice>}
    </>
  );
}
