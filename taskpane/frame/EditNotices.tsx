import { useEffect, useMemo, useSyncExternalStore, type ReactElement } from 'react';
import * as v from 'valibot';
import { remembered } from '../../src/core/remembered';
import { badCells } from '../../src/play/bad-cells';
import { reattach, removalOf, removeOrphans, rowsToRemove, type Orphans } from '../../src/play/orphans';
import type { GameSchema } from '../../src/schema/game';
import { editText } from '../../src/text/edits';
import { paneText } from '../../src/text/pane';
import { followInPages, freezeFormulas } from '../../src/workbook/follow-writes';
import { Follower } from '../../src/workbook/follower';
import type { Session } from '../../src/workbook/session';
import { stored } from '../../src/workbook/store';
import { ActionButton } from '../kit/ActionButton';
import { Notice } from '../kit/Notice';
import { Picker, useChoice } from '../kit/Picker';
import { PlayButton } from '../kit/PlayButton';
import { GoToCell } from '../kit/ProblemNotice';
import type { GamePane } from '../kit/game-pane';
import { useCampaign, useGuard, usePlay, useSession, useStored, useText } from '../kit/hooks';
import { Stack, Wrap } from '../kit/layout';

const LISTED = 3;
const followers = new WeakMap<Session, Follower>();

/** One for each session, since it listens to Excel for as long as the pane is open. */
function followerOf(session: Session): Follower {
  return remembered(followers, session, () => new Follower(session));
}

/** Follows the game's renames for as long as it is shown, and gives what is left for the user to settle. */
function useOrphans(pane: GamePane): readonly Orphans[] {
  const session = useSession();
  const follower = followerOf(session);
  useEffect(() => {
    follower.watch(pane);
    return () => follower.watch(undefined);
  }, [follower, pane]);
  return useSyncExternalStore(follower.subscribe, () => follower.orphans);
}

/** What edits in the grid have left to be put right. */
export function EditNotices({ pane }: { readonly pane: GamePane }): ReactElement {
  const { schema } = pane;
  const all = useOrphans(pane);
  const [left = [], setLeft] = useStored(
    useMemo(() => stored(`${schema.game}.leftOrphans`, v.array(v.string())), [schema]),
  );
  const orphans = all.find(({ key }) => !left.includes(key));
  const stillLeft = all.map(({ key }) => key).filter((key) => left.includes(key));
  return (
    <>
      <BadCells schema={schema} />
      {orphans && (
        <OrphansNotice
          key={orphans.key}
          schema={schema}
          orphans={orphans}
          onLeave={() => setLeft([...stillLeft, orphans.key])}
        />
      )}
    </>
  );
}

function BadCells({ schema }: { readonly schema: GameSchema }): ReactElement | null {
  const t = useText();
  const campaign = useCampaign();
  const problems = useMemo(() => badCells(campaign, schema), [campaign, schema]);
  if (problems.length === 0) return null;
  return (
    <Notice tone="warning">
      <Stack>
        <strong>{t(editText.badCells)}</strong>
        {problems.slice(0, LISTED).map((problem) => (
          <Wrap key={problem.message}>
            {t(problem.text)}
            <GoToCell problem={problem} />
          </Wrap>
        ))}
        {problems.length > LISTED && t(paneText.unwritten.andMore(problems.length - LISTED))}
      </Stack>
    </Notice>
  );
}

interface OrphansProps {
  readonly schema: GameSchema;
  readonly orphans: Orphans;
  readonly onLeave: () => void;
}

function OrphansNotice({ schema, orphans, onLeave }: OrphansProps): ReactElement {
  const t = useText();
  const guard = useGuard();
  const session = useSession();
  const play = usePlay();
  const { connection } = session;
  const { name, table, strays, candidates, likeliest } = orphans;
  const { sheet } = useCampaign().grid(table).extent;
  const heir = useChoice(['', ...candidates], likeliest ?? '');
  const to = heir.value;
  const text = editText.orphans;
  const remove = async (): Promise<void> => {
    await connection.run((book) => freezeFormulas(book, rowsToRemove(orphans)));
    await session.refresh();
    await play((now) => removeOrphans(now, schema.game, orphans));
  };
  const actions = (
    <>
      {candidates.length > 0 && (
        <PlayButton
          label={text.reattach}
          size="small"
          refusal={to === '' ? text.needsHeir : undefined}
          act={(now) => reattach(now, schema.game, orphans, to)}
          onPlayed={() =>
            void guard(() => connection.run((book) => followInPages(book, schema, [{ table, from: name, to }])))
          }
        />
      )}
      {strays.some(({ link }) => link.ifGone) && (
        <ActionButton label={text.remove} size="small" price={removalOf(orphans)} onClick={remove} />
      )}
      <ActionButton label={text.leave} size="small" onClick={onLeave} />
    </>
  );
  return (
    <Notice tone="warning" actions={actions}>
      <Stack>
        {t(text.message(new Set(strays.map(({ row }) => row)).size, name, sheet))}
        {candidates.length > 0 && <Picker label={text.giveTo} none={text.choose} {...heir} />}
      </Stack>
    </Notice>
  );
}
