import { useEffect, useState, type ReactElement } from 'react';
import { loadExporter, type Exporter } from '../../src/exchange/ccfolia/piece';
import { ccfoliaText as text } from '../../src/i18n/exchange/ccfolia';
import type { GameId } from '../../src/i18n/games';
import { CopyButton } from '../controls/CopyButton';
import { useCampaign, useGuard, useLanguage } from '../frame/hooks';

export function CcfoliaButton({ game, name }: { readonly game: GameId; readonly name: string }): ReactElement | null {
  const campaign = useCampaign();
  const language = useLanguage();
  const guard = useGuard();
  const [exporter, setExporter] = useState<Exporter>();
  useEffect(() => {
    void guard(() => loadExporter(game).then((loaded) => setExporter(() => loaded)));
  }, [game, guard]);
  if (!exporter) return null;
  return (
    <CopyButton key={name} label={text.copy} price={text.copyHint} content={() => exporter(campaign, name, language)} />
  );
}
