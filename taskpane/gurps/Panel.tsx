import { useState, type ComponentType, type ReactElement } from 'react';
import { paneText } from '../../src/i18n/gurps/pane';
import { screenNames } from '../../src/i18n/gurps/places';
import { charactersOf, type Character } from '../../src/play/gurps/characters';
import { ActionButton } from '../controls/ActionButton';
import { Columns, Hint, More, Section, Stack } from '../controls/layout';
import { useCampaign, useStored, useText } from '../frame/hooks';
import { ProblemBoundary } from '../frame/ProblemBoundary';
import { Aging } from './Aging';
import { Contest } from './Contest';
import { DueChecks } from './DueChecks';
import { Fright } from './Fright';
import { LastResult } from './LastResult';
import { Pick } from './Pick';
import { ShowContext, type ScreenProps, type Shown } from './play';
import { Rolls } from './Rolls';
import { Scene } from './Scene';
import { Senses } from './Senses';
import { Strength } from './Strength';
import { Strikes } from './Strikes';
import { TakeHit } from './TakeHit';
import { Turns } from './Turns';

type ScreenName = keyof typeof screenNames;

const SCREENS: Record<ScreenName, ComponentType<ScreenProps>> = {
  roll: Rolls,
  hit: TakeHit,
  senses: Senses,
  contest: Contest,
  strike: Strikes,
  turns: Turns,
  scene: Scene,
  strength: Strength,
  fright: Fright,
  aging: Aging,
};
const NAMES = Object.keys(SCREENS) as ScreenName[];
const COMMONEST = 3;

const withHp = ({ name, currentHp, body, dead }: Character) => paneText.withHp(name, currentHp, body.hitPoints, dead);

export function Panel(): ReactElement {
  const characters = charactersOf(useCampaign());
  const [name, choose] = useStored<string>('gurps.character');
  const [screen, setScreen] = useState<ScreenName>('roll');
  const [shown, show] = useState<Shown>();
  const character = characters.find((each) => each.name === name) ?? characters[0];
  const open = (next: ScreenName): void => {
    setScreen(next);
    show(undefined);
  };

  return (
    <ShowContext.Provider value={show}>
      <Stack>
        {character && (
          <Pick
            label={paneText.character}
            value={character}
            choices={characters}
            keyOf={(each) => each.name}
            describe={withHp}
            onChange={choose}
          />
        )}
        <Menu screen={screen} onOpen={open} />
        {characters.map((each) => (
          <DueChecks key={each.id} character={each} />
        ))}
        <ProblemBoundary key={screen}>
          <Screen name={screen} character={character} />
        </ProblemBoundary>
        <LastResult shown={shown} />
      </Stack>
    </ShowContext.Provider>
  );
}

function Menu({
  screen,
  onOpen,
}: {
  readonly screen: ScreenName;
  readonly onOpen: (screen: ScreenName) => void;
}): ReactElement {
  const button = (name: ScreenName): ReactElement => (
    <ActionButton key={name} label={screenNames[name]} isPressed={name === screen} onClick={() => onOpen(name)} />
  );
  return (
    <>
      <Columns count={COMMONEST}>{NAMES.slice(0, COMMONEST).map(button)}</Columns>
      <More>
        <Columns>{NAMES.slice(COMMONEST).map(button)}</Columns>
      </More>
    </>
  );
}

function Screen({
  name,
  character,
}: {
  readonly name: ScreenName;
  readonly character: Character | undefined;
}): ReactElement {
  const t = useText();
  const Chosen = SCREENS[name];
  const title = screenNames[name];
  if (character)
    return (
      <Section title={title}>
        <Chosen character={character} />
      </Section>
    );
  if (name === 'roll')
    return (
      <Section title={title}>
        <Rolls />
      </Section>
    );
  if (name === 'turns')
    return (
      <Section title={title}>
        <Turns />
      </Section>
    );
  return <Hint>{t(paneText.needsCharacter)}</Hint>;
}
