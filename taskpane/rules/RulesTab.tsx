import { useState, type ReactElement } from 'react';
import { GAME_IDS, gameNames, type GameId } from '../../src/i18n/games';
import { rulebooks } from '../../src/i18n/rulebooks';
import { rulesSearchText as text, rulingLabels } from '../../src/i18n/rules-search';
import { joined, verbatim } from '../../src/i18n/text';
import { searchRulings } from '../../src/play/rules-search';
import { ActionButton } from '../controls/ActionButton';
import { Card, Hint, More, Section, Stack } from '../controls/layout';
import { TextField } from '../controls/TextField';
import { useStored, useText } from '../frame/hooks';
import { RulingCard } from './RulingCard';

const PAGE = 15;

function Contents({ game }: { readonly game: GameId }): ReactElement {
  const t = useText();
  const { introduction, sections, unconfirmed } = rulebooks[game];
  return (
    <Section title={gameNames[game]}>
      <Hint>{t(introduction)}</Hint>
      <div>
        {sections.map(({ title, rulings }) => (
          <More key={title.en} title={title}>
            {rulings.map((ruling, index) => (
              <RulingCard key={index} ruling={ruling} />
            ))}
          </More>
        ))}
        <More title={rulingLabels.unconfirmed}>
          {unconfirmed.map((figure) => (
            <Card key={figure.en}>{t(figure)}</Card>
          ))}
        </More>
      </div>
    </Section>
  );
}

function Results({ query, game }: { readonly query: string; readonly game: GameId | undefined }): ReactElement {
  const t = useText();
  const [shown, setShown] = useState(PAGE);
  const found = searchRulings(query, game);
  return (
    <Stack>
      <Hint>
        <span role="status">{t(found.length > 0 ? text.found(found.length) : text.none)}</span>
      </Hint>
      {found.slice(0, shown).map(({ game, section, ruling }) => (
        <RulingCard key={ruling.body.en} ruling={ruling} origin={joined([gameNames[game], section], verbatim(' › '))} />
      ))}
      {found.length > shown && <ActionButton label={text.showMore} onClick={() => setShown(shown + PAGE)} />}
    </Stack>
  );
}

/** Searches every game. With nothing typed, it lists the chosen game's rules, or all of them. */
export default function RulesTab(): ReactElement {
  const [game] = useStored<GameId>('game');
  const [query = '', setQuery] = useStored<string>('rulesQuery');
  return (
    <>
      <TextField label={text.label} hint={text.hint} value={query} onChange={setQuery} />
      {query.trim() === '' ? (
        (game ? [game] : GAME_IDS).map((listed) => <Contents key={listed} game={listed} />)
      ) : (
        <Results query={query} game={game} />
      )}
    </>
  );
}
