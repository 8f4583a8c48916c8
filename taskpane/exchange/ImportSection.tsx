import { Field, makeStyles, Textarea, tokens } from '@fluentui/react-components';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { readFile, readText } from '../../src/exchange/files';
import type { Incoming } from '../../src/exchange/incoming';
import { guessLayout, importableTables } from '../../src/exchange/own-table/layout';
import type { OwnTable } from '../../src/exchange/own-table/read';
import { importText as text } from '../../src/i18n/exchange/pane';
import { paneText } from '../../src/i18n/pane';
import type { Problem } from '../../src/i18n/problem';
import type { Entry } from '../../src/play/action';
import type { GameSchema } from '../../src/schema/game';
import { explain } from '../../src/workbook/connection';
import { readSelection } from '../../src/workbook/selection';
import { ActionButton } from '../controls/ActionButton';
import { Hint, More, Section, Stack } from '../controls/layout';
import { Notice } from '../controls/Notice';
import { ProblemNotice } from '../controls/ProblemNotice';
import { useSession, useSessionState, useText } from '../frame/hooks';
import { FilePreview } from './FilePreview';
import { OwnTablePreview } from './OwnTablePreview';

type Step =
  | { readonly kind: 'choosing'; readonly problem?: Problem; readonly imported?: Entry }
  | { readonly kind: 'reading' }
  | { readonly kind: 'file'; readonly incoming: Incoming }
  | { readonly kind: 'table'; readonly table: OwnTable; readonly schema: GameSchema };

const useStyles = makeStyles({
  file: {
    minWidth: 0,
    width: '100%',
    fontFamily: 'inherit',
    // Hides “No file chosen”, which would stand beside the preview of one.
    fontSize: 0,
    '::file-selector-button': {
      width: '100%',
      padding: '5px 10px',
      border: `1px solid ${tokens.colorNeutralStroke1}`,
      borderRadius: tokens.borderRadiusMedium,
      backgroundColor: tokens.colorNeutralBackground1,
      color: tokens.colorNeutralForeground1,
      fontFamily: 'inherit',
      fontSize: tokens.fontSizeBase300,
      fontWeight: tokens.fontWeightSemibold,
      cursor: 'pointer',
    },
  },
});

/** `schema` is the chosen game's, which only a GM's own table needs: a file says which game it is for. */
export function ImportSection({ schema }: { readonly schema: GameSchema | undefined }): ReactElement {
  const t = useText();
  const session = useSession();
  const [step, setStep] = useState<Step>({ kind: 'choosing' });
  // A slow file must not replace the preview of one chosen after it.
  const latest = useRef<Promise<Step>>();
  const outcome = useRef<HTMLDivElement>(null);
  const isIdle = step.kind === 'choosing' && !step.problem && !step.imported;
  useEffect(() => {
    // In a short pane, what was read would appear out of sight.
    if (!isIdle) outcome.current?.scrollIntoView({ block: 'nearest' });
  }, [step.kind, isIdle]);

  const read = async (next: () => Promise<Step>): Promise<void> => {
    setStep({ kind: 'reading' });
    const reading = next().catch((error: unknown): Step => ({ kind: 'choosing', problem: explain(error) }));
    latest.current = reading;
    const result = await reading;
    if (latest.current === reading) setStep(result);
  };
  const readIncoming = (from: () => Promise<Incoming>): Promise<void> =>
    read(async () => ({ kind: 'file', incoming: await from() }));
  const readTable = (into: GameSchema): Promise<void> =>
    read(async () => {
      const range = await session.connection.run(readSelection);
      return {
        kind: 'table',
        table: { range, layout: guessLayout(range.cells, importableTables(into)) },
        schema: into,
      };
    });
  const finish = (imported?: Entry): void => setStep({ kind: 'choosing', imported });

  return (
    <Section title={text.title}>
      <FileField onChoose={(file) => void readIncoming(() => readFile(file))} />
      <ActionButton
        label={text.readSelection}
        price={text.selectionHint}
        refusal={schema ? undefined : text.chooseGame}
        onClick={() => schema && readTable(schema)}
      />
      <PasteField onRead={(pasted) => readIncoming(() => readText(pasted))} />
      <div ref={outcome}>
        <Stack>
          {step.kind === 'reading' && (
            <Hint>
              <span role="status">{t(text.reading)}</span>
            </Hint>
          )}
          {step.kind === 'choosing' && step.problem && <ProblemNotice problem={step.problem} />}
          {step.kind === 'choosing' && step.imported && <ImportedNotice entry={step.imported} />}
          {step.kind === 'file' && <FilePreview incoming={step.incoming} onFinish={finish} />}
          {step.kind === 'table' && step.schema === schema && (
            <OwnTablePreview
              table={step.table}
              schema={step.schema}
              onChange={(table) => setStep({ ...step, table })}
              onFinish={finish}
            />
          )}
        </Stack>
      </div>
    </Section>
  );
}

function FileField({ onChoose }: { readonly onChoose: (file: File) => void }): ReactElement {
  const styles = useStyles();
  const t = useText();
  return (
    <Field label={t(text.file)} hint={t(text.fileHint)}>
      {(labelling) => (
        <input
          {...labelling}
          type="file"
          className={styles.file}
          onChange={({ target }) => {
            const [file] = target.files ?? [];
            if (file) onChoose(file);
            // Otherwise choosing the same file again, once it has been saved anew, would not be a change.
            target.value = '';
          }}
        />
      )}
    </Field>
  );
}

function PasteField({ onRead }: { readonly onRead: (pasted: string) => Promise<void> }): ReactElement {
  const t = useText();
  const [pasted, setPasted] = useState('');
  return (
    <More title={text.pasteTitle}>
      <Field label={t(text.paste)} hint={t(text.pasteHint)}>
        <Textarea rows={3} spellCheck={false} value={pasted} onChange={(_, { value }) => setPasted(value)} />
      </Field>
      <ActionButton
        label={text.readPasted}
        refusal={pasted.trim() === '' ? text.nothingPasted : undefined}
        onClick={() => onRead(pasted)}
      />
    </More>
  );
}

/** Shown once the entry is in the log. Until then the frame reports whatever holds it up. */
function ImportedNotice({ entry: { id, result } }: { readonly entry: Entry }): ReactElement | null {
  const t = useText();
  const session = useSession();
  const { recent, unwritten } = useSessionState();
  const logged = recent.find((entry) => entry.id === id);
  if (!logged || !result || unwritten.some((entry) => entry.id === id)) return null;
  if (logged.isUndone) return <Notice tone="info">{t(paneText.log.undone)}</Notice>;
  return (
    <Notice
      tone="good"
      actions={<ActionButton label={paneText.log.undo} size="small" onClick={() => session.undo(id)} />}
    >
      {t(text.imported(result))}
    </Notice>
  );
}
