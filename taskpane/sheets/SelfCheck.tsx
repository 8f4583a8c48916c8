import { makeStyles, tokens } from '@fluentui/react-components';
import { useState, type ReactElement } from 'react';
import { selfCheckText as text } from '../../src/i18n/self-check';
import { checkExcel, type CheckResult } from '../../src/workbook/self-check';
import { ActionButton } from '../controls/ActionButton';
import { CopyButton } from '../controls/CopyButton';
import { Card } from '../controls/layout';
import { Notice } from '../controls/Notice';
import { useLanguage, useSession, useText } from '../frame/hooks';

const useStyles = makeStyles({
  report: {
    margin: 0,
    font: 'inherit',
    fontSize: tokens.fontSizeBase200,
    whiteSpace: 'pre-wrap',
    overflowWrap: 'anywhere',
  },
});

export function SelfCheck(): ReactElement {
  const t = useText();
  const language = useLanguage();
  const session = useSession();
  const [result, setResult] = useState<CheckResult | 'running'>();
  const check = async (): Promise<void> => {
    setResult('running');
    try {
      setResult(await session.rearrange((book) => checkExcel(book, language)));
    } catch (error) {
      setResult(undefined);
      throw error;
    }
  };
  return (
    <>
      <ActionButton label={text.button} price={text.hint} onClick={check} />
      {result === 'running' ? <Notice tone="info">{t(text.running)}</Notice> : result && <Report {...result} />}
    </>
  );
}

function Report({ findings, report }: CheckResult): ReactElement {
  const styles = useStyles();
  const t = useText();
  const failures = findings.filter(({ verdict }) => verdict === 'failed').length;
  return (
    <>
      <Notice tone={failures === 0 ? 'good' : 'danger'}>
        {t(failures === 0 ? text.passed : text.failed(failures))}
      </Notice>
      <CopyButton label={text.copy} price={text.copyHint} content={() => t(report)} />
      <Card>
        <pre className={styles.report}>{t(report)}</pre>
      </Card>
    </>
  );
}
