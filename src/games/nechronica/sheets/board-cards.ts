import { both, type Text } from '../../../core/text';
import type { Card, Listing, Strip } from '../../../schema/board/design';
import { isInWords } from '../../../schema/board/sides';
import { all, any, firstOf, not, sortedBy, when, type Workings } from '../../../schema/board/workings';
import { boardText as text } from '../text/board';
import { battleText } from '../text/pane';
import { areas, locations, objectKinds, purposes, statuses } from '../text/terms';
import { nechronicaSettings } from './settings';
import { charactersTable, stackTable } from './tables';

/** Between the current count and the card for all the rest. */
const COUNTS_AHEAD = 3;
const NONE = -999;

/** `tokens` has the name of each who stands, in order, and `inOrder` puts other values beside them. */
interface Standing {
  readonly tokens: string;
  readonly inOrder: (values: string) => string;
}

const listed = (where: string, items: string): Listing => ({ items: when(where, items), between: '  ' });

/** The current count, the next few at which somebody stands, and the rest. */
export function countTrack(w: Workings, { tokens, inOrder }: Standing): Card[] {
  const points = w.keep(`IF(${tokens}="",${NONE},${inOrder(w.keep(w.rows(charactersTable).number('actionPoints')))})`);
  const now = w.count(nechronicaSettings, 'count');
  const isOn = `${w.count(nechronicaSettings, 'round')}>0`;
  const cards = [{ title: when(isOn, `"► "&${w.say(text.count, now)}`), ...listed(`${points}>=${now}`, tokens) }];
  let count = now;
  while (cards.length <= COUNTS_AHEAD) {
    count = w.keepOne(`MAX(IF(${points}<${count},${points},${NONE}))`);
    cards.push({
      title: when(`${count}>${NONE}`, w.say(text.count, count)),
      ...listed(`${points}=${count}`, tokens),
    });
  }
  const isLater = all(`${points}<${count}`, `${tokens}<>""`);
  return [...cards, { title: w.say(text.later), ...listed(isLater, `${tokens}&UNICHAR(160)&"("&${points}&")"`) }];
}

export function areaStrips(w: Workings, { tokens, inOrder }: Standing): Strip[] {
  const where = inOrder(w.rows(charactersTable).label('area', areas));
  return areas.words.map((area) => {
    const title = areas.label(area);
    return { title, lines: 1, ...listed(`${where}=${w.say(title)}`, tokens) };
  });
}

/** Who declared what, at whom, and on whose stack if that is another's. */
function objectWords(w: Workings): string {
  const stack = w.rows(stackTable);
  const [user, target, holder] = [stack.text('user'), stack.text('target'), stack.text('holder')];
  const kind = w.keep(stack.label('kind', objectKinds));
  const isDamage = `${kind}=${w.say(objectKinds.label('damage'))}`;
  const amount = when(all(not(isInWords(w)), `${stack.text('amount')}<>""`), `" "&${stack.text('amount')}`);
  const check = firstOf(w.keep(stack.label('purpose', purposes)), kind);
  const otherwise = `IF(${kind}=${w.say(objectKinds.label('check'))},${check},${stack.text('name')})`;
  const what = `IF(${isDamage},${kind}&${amount},${otherwise})`;
  const [location, destination] = [stack.label('location', locations), stack.label('destination', areas)];
  const spot = `IF(${isDamage},${w.keep(location)},${w.keep(destination)})`;
  const aim = w.keep(`TRIM(${when(`${target}<>${user}`, target)}&" "&${spot})`);
  const whose = when(`${holder}<>""`, `" ["&${w.say(battleText.stackOf, holder)}&"]"`);
  return `${user}&${w.say(both(': ', '：'))}&${what}&${when(`${aim}<>""`, `" → "&${aim}`)}&${whose}`;
}

/** Rows that have resolved stay on the sheet, to be used again. */
export function stackStrips(w: Workings): Strip[] {
  const stack = w.rows(stackTable);
  const topDown = w.keep(sortedBy(stack, `-${stack.number('order')}`));
  const status = w.keep(stack.label('status', statuses));
  const is = (word: (typeof statuses.words)[number]): string => `${status}=${w.say(statuses.label(word))}`;
  const isHeld = w.keep(any(is('held'), is('ready')));
  const isOpen = all(not(isHeld), not(is('resolved')));
  const objects = w.keep(objectWords(w));
  const strip = (title: Text, where: string): Strip => {
    const chosen = w.keep(when(all(where, `${stack.names}<>""`), objects));
    return { title, lines: 2, items: `INDEX(${chosen},${topDown})`, between: '  |  ' };
  };
  return [strip(text.open, isOpen), strip(text.held, isHeld)];
}
