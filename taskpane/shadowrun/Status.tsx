import type { ReactElement } from 'react';
import { panelText } from '../../src/i18n/shadowrun/pane';
import { healthText, standingText as text } from '../../src/i18n/shadowrun/play';
import { joined } from '../../src/i18n/text';
import { itemStanding } from '../../src/play/shadowrun/standing';
import { edgeLeft } from '../../src/rules/shadowrun/character';
import { conditionOf } from '../../src/rules/shadowrun/condition';
import { isBroken, pointsLost } from '../../src/rules/shadowrun/gear';
import { armorNow, type Runner } from '../../src/rules/shadowrun/runner';
import { Wrap } from '../controls/layout';
import { Tag } from '../controls/Tag';
import { useText } from '../frame/hooks';

export function Status({ runner }: { readonly runner: Runner }): ReactElement {
  const t = useText();
  const { character, gear, options } = runner;
  const { physical, stun, wounds, health } = conditionOf(runner);
  const strain = character.strain > 0 ? [text.strain(character.strain)] : [];
  return (
    <Wrap>
      {health !== 'standing' && <Tag tone="danger">{t(healthText[health])}</Tag>}
      <Tag>{t(joined([text.monitor('physical', physical), ...strain]))}</Tag>
      {stun && <Tag>{t(text.monitor('stun', stun))}</Tag>}
      {character.edge > 0 && <Tag>{t(text.edge(edgeLeft(character), character.edge))}</Tag>}
      <Tag>{t(panelText.armor(armorNow(runner)))}</Tag>
      {wounds < 0 && <Tag tone="warning">{t(panelText.wounds(wounds))}</Tag>}
      {gear
        .filter((item) => pointsLost(item, options) > 0)
        .map((item) => (
          <Tag key={item.id} tone={isBroken(item, options) ? 'danger' : 'warning'}>
            {t(itemStanding(item, options))}
          </Tag>
        ))}
    </Wrap>
  );
}
