import { lazy, Suspense, useEffect, useState, type ReactElement } from 'react';
import { joined } from '../../src/core/text';
import { paneText } from '../../src/text/pane';
import type { Trouble } from '../../src/workbook/outbox';
import { ActionButton } from '../kit/ActionButton';
import { Notice } from '../kit/Notice';
import { ProblemBoundary } from '../kit/ProblemBoundary';
import { GoToCell, ProblemNotice } from '../kit/ProblemNotice';
import { useSession, useSessionState, useText } from '../kit/hooks';
import UpkeepNotices from '../sheets/UpkeepNotices';
import { RefusalNotice } from './RefusalNotice';
import { StorageNotices } from './StorageNotices';

const TabNotices = lazy(() => import('../sheets/TabNotices'));

const PATIENCE_MILLISECONDS = 2000;
const LISTED = 3;

/** Whatever stands between the pane and the workbook, each with the way out. */
export default function WorkbookNotices(): ReactElement {
  const t = useText();
  const session = useSession();
  const { notice, trouble, unwritten, inHand, lost, isLossCertain } = useSessionState();
  const isSlow = useHasLasted(trouble ? undefined : inHand);
  const lostActions = lost.slice(0, LISTED).map(({ action }) => action);
  if (lost.length > LISTED) lostActions.push(paneText.unwritten.andMore(lost.length - LISTED));
  return (
    <>
      {trouble ? (
        <TroubleNotice trouble={trouble} count={unwritten.length} />
      ) : (
        notice && <ProblemNotice problem={notice} />
      )}
      <RefusalNotice />
      {isSlow && <Notice tone="info">{t(paneText.unwritten.waiting)}</Notice>}
      {lost.length > 0 && (
        <Notice
          tone={isLossCertain ? 'warning' : 'info'}
          actions={
            <>
              <ActionButton
                label={paneText.lost.restore}
                size="small"
                isPrimary={isLossCertain}
                onClick={() => session.restoreLost()}
              />
              <ActionButton label={paneText.lost.leave} size="small" onClick={() => session.dismissLost()} />
            </>
          }
        >
          {t(paneText.lost[isLossCertain ? 'message' : 'typedOver'](joined(lostActions)))}
        </Notice>
      )}
      <StorageNotices />
      <ProblemBoundary>
        <UpkeepNotices />
        <Suspense>
          <TabNotices />
        </Suspense>
      </ProblemBoundary>
    </>
  );
}

function TroubleNotice({
  trouble: { problems, isConflict },
  count,
}: {
  readonly trouble: Trouble;
  readonly count: number;
}): ReactElement {
  const t = useText();
  const session = useSession();
  const text = paneText.unwritten;
  const actions = (
    <>
      {isConflict ? (
        <>
          <ActionButton label={text.keep} size="small" onClick={() => session.retry('keep')} />
          <ActionButton label={text.overwrite} size="small" onClick={() => session.retry('overwrite')} />
        </>
      ) : (
        <ActionButton label={paneText.tryAgain} size="small" isPrimary onClick={() => session.retry()} />
      )}
      <GoToCell problem={problems[0]} />
      <ActionButton label={text.giveUp} size="small" onClick={() => session.discard()} />
    </>
  );
  return (
    <Notice tone="danger" actions={actions}>
      <strong>{t(text.heldUp(count))}</strong>
      {problems.slice(0, LISTED).map((problem, index) => (
        <div key={index}>{t(problem.text)}</div>
      ))}
      {problems.length > LISTED && <div>{t(text.andMore(problems.length - LISTED))}</div>}
    </Notice>
  );
}

/** Whether the same entry has been waiting for long enough to say so. */
function useHasLasted(entry: number | undefined): boolean {
  const [slowEntry, setSlowEntry] = useState<number>();
  useEffect(() => {
    const timer = setTimeout(() => setSlowEntry(entry), PATIENCE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [entry]);
  return entry !== undefined && entry === slowEntry;
}
