import { lazy, Suspense, type ReactElement } from 'react';
import { Stack } from '../controls/layout';
import { DiceBox } from '../dice/DiceBox';
import type { GamePane } from './games';
import { ProblemBoundary } from './ProblemBoundary';
import { RecentEntries } from './RecentEntries';

const GameArea = lazy(() => import('./GameArea'));

export function PlayTab({ pane }: { readonly pane: GamePane | undefined }): ReactElement {
  return (
    <Stack gap="wide">
      <DiceBox />
      {pane && (
        <ProblemBoundary key={pane.schema.game}>
          <Suspense>
            <GameArea pane={pane} />
          </Suspense>
        </ProblemBoundary>
      )}
      <RecentEntries />
    </Stack>
  );
}
