import type { ReactElement } from 'react';
import { agingText as text } from '../../src/i18n/gurps/pane';
import { characterText, settingText } from '../../src/i18n/gurps/sheets';
import { worldWords } from '../../src/i18n/gurps/words';
import { age, agingTargets } from '../../src/play/gurps/aging';
import { changeSetting } from '../../src/play/gurps/settings';
import { gurpsSettings } from '../../src/schema/gurps/settings';
import { ActionButton } from '../controls/ActionButton';
import { ChoiceField } from '../controls/ChoiceField';
import { Columns, Hint } from '../controls/layout';
import { NumberField } from '../controls/NumberField';
import { Tag } from '../controls/Tag';
import { useCampaign, useCommit, useText } from '../frame/hooks';
import { unreadable, useModifier } from './inputs';
import { oddsAt } from './odds';
import { usePlay, type ScreenProps } from './play';

export function Aging({ character }: ScreenProps): ReactElement {
  const t = useText();
  const campaign = useCampaign();
  const commit = useCommit();
  const play = usePlay();
  const modifier = useModifier();
  const added = modifier.value ?? 0;
  const { world, techLevel } = campaign.settings(gurpsSettings).values;
  return (
    <>
      <ChoiceField
        label={settingText.world}
        value={world}
        choices={worldWords.words}
        describe={(word) => worldWords.label(word)}
        onChange={(word) => commit(changeSetting(campaign, 'world', word))}
      />
      <Hint>{t(settingText.worldHint)}</Hint>
      <NumberField input={modifier} hint={text.techLevel(techLevel)} />
      <Columns>
        {agingTargets(campaign, character, added).map(({ attribute, target }) => (
          <Tag key={attribute}>{t(text.rollFor(characterText[attribute], oddsAt(target)))}</Tag>
        ))}
      </Columns>
      <ActionButton
        label={text.rollAll}
        price={text.losses}
        refusal={unreadable(modifier)}
        isPrimary
        onClick={() => play((rollDie) => age(campaign, character, added, rollDie))}
      />
    </>
  );
}
