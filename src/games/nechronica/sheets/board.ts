import { boardPage } from '../../../schema/board';
import type { BoardDesign, Detail, LineUp } from '../../../schema/board/design';
import { folded, translated } from '../../../schema/board/rows';
import { markOf, type Sides } from '../../../schema/board/sides';
import { all, any, not, when, type Workings } from '../../../schema/board/workings';
import type { Slot } from '../rules/battle';
import { LOCATIONS } from '../rules/check';
import { FULL_MADNESS } from '../rules/madness';
import { badge } from '../text/badge';
import { boardText as text } from '../text/board';
import { battleText, declareText, standingText } from '../text/pane';
import * as terms from '../text/terms';
import { areaStrips, countTrack, stackStrips } from './board-cards';
import { nechronicaSettings } from './settings';
import { charactersTable, fettersTable, maneuversTable } from './tables';

const PART_SLOTS: readonly Slot[] = [...LOCATIONS, 'any'];
const BASE = 1000;

interface Body {
  readonly left: string;
  readonly whole: string;
  readonly isDestroyed: string;
  readonly byLocation: readonly Detail[];
}

/** The maneuvers are many, so they are summed only twice: each slot is counted in three digits of its own. */
function bodies(w: Workings): Body {
  const [people, maneuvers] = [w.rows(charactersTable), w.rows(maneuversTable)];
  const weightOf = (slot: Slot): string => String(PART_SLOTS.includes(slot) ? BASE ** PART_SLOTS.indexOf(slot) : 0);
  const weights = w.keep(
    `IF(${maneuvers.names}="",0,IFERROR(${translated(maneuvers.text('slot'), terms.slots, weightOf, '0')},0))`,
  );
  const owners = people.find(maneuvers.text('owner'));
  const [parts, intact] = [
    people.total(owners, weights),
    people.total(owners, all(weights, not(maneuvers.isYes('damaged')))),
  ];
  const inSlot = (counts: string, slot: Slot): string => `MOD(INT(${counts}/${weightOf(slot)}),${BASE})`;
  const inAll = (counts: string): string => PART_SLOTS.map((slot) => inSlot(counts, slot)).join('+');

  const isLegion = w.keep(people.is('kind', terms.enemyKinds, 'legion'));
  const whole = w.keep(`IF(${isLegion},${people.number('members')},${inAll(parts)})`);
  const unwounded = `${whole}-${people.number('wounds')}`;
  const members = `IF(${all(`${whole}>0`, `${unwounded}<0`)},0,${unwounded})`;
  const left = w.keep(`IF(${any(isLegion, `${whole}=0`)},${members},${inAll(intact)})`);
  const hasLocations = w.keep(not(any(isLegion, people.is('kind', terms.enemyKinds, 'horror'))));
  return {
    left,
    whole,
    isDestroyed: w.keep(all(`${whole}>0`, `${left}=0`)),
    byLocation: LOCATIONS.map((location) => ({
      title: terms.locations.label(location),
      width: 7,
      cells: when(
        all(hasLocations, inSlot(parts, location)),
        `${inSlot(intact, location)}&"/"&${inSlot(parts, location)}`,
      ),
    })),
  };
}

function sides(w: Workings): Sides {
  const labels = w.keep(w.rows(charactersTable).label('side', terms.sides));
  const isParty = `${labels}=${w.say(terms.sides.label('doll'))}`;
  return { labels, isParty, isFoe: `${labels}=${w.say(terms.sides.label('enemy'))}`, isPlayers: isParty };
}

function lineUp(w: Workings): LineUp {
  const [people, fetters] = [w.rows(charactersTable), w.rows(fettersTable)];
  const { left, whole, isDestroyed, byLocation } = bodies(w);
  const points = w.keep(people.number('actionPoints'));
  const isPresent = w.keep(not(any(people.isYes('template'), people.isYes('out'))));
  const hasJoined = any(w.keep(people.isYes('joined')), `${points}<>0`, isDestroyed);
  const owners = w.keep(`IF(${fetters.names}="",0,${people.find(fetters.text('owner'))})`);
  const madness = w.keep(fetters.number('madness'));
  const most = people.total(owners, `${FULL_MADNESS}*(${fetters.names}<>"")`);
  const isBroken = w.keep(people.isYes('mindBroken'));
  return {
    isIn: all(`${w.count(nechronicaSettings, 'round')}>0`, isPresent, hasJoined),
    order: [isDestroyed, `-${points}`, w.keep(people.number('order', '9E+99')), `1*(${sides(w).isParty})`],
    rank: { title: text.actionPoints, cells: points },
    isDone: () => `${points}<=0`,
    isFallen: isDestroyed,
    gauges: [{ title: text.parts, left, whole }],
    details: [
      { title: text.area, width: 9, cells: people.label('area', terms.areas), isPublic: true },
      ...byLocation,
      { title: text.madness, width: 9, cells: when(`${most}>0`, `${people.total(owners, madness)}&"/"&${most}`) },
    ],
    conditions: [
      when(isDestroyed, w.say(battleText.destroyed)),
      when(isBroken, w.say(standingText.mindBroken)),
      when(people.isYes('permitted'), w.say(declareText.permitted)),
    ],
    belongings: [
      {
        owners: `${owners}*${not(`INDEX(${isBroken},${owners})`)}`,
        conditions: when(`${madness}>=${FULL_MADNESS}`, w.say(standingText.mad, fetters.names)),
      },
    ],
  };
}

export const board: BoardDesign = {
  game: badge,
  name: 'NechronicaBoard',
  sheet: text.sheet,
  roster: charactersTable,
  round(w) {
    const [round, count] = [w.count(nechronicaSettings, 'round'), w.count(nechronicaSettings, 'count')];
    const over = w.say((nth: number) => battleText.now(nth, 0), round);
    return when(`${round}>0`, `IF(${count}>0,${w.say(battleText.now, round, count)},${over})`);
  },
  isActing: (w) => `${folded(w.rows(charactersTable).names)}=${folded(w.setting(nechronicaSettings, 'active'))}`,
  sides,
  lineUp,
  cards(w, inOrder) {
    // A line may break between two names, and not inside one.
    const token = `${markOf(sides(w))}&SUBSTITUTE(${w.rows(charactersTable).names}," ",UNICHAR(160))`;
    const standing = { tokens: inOrder(when(not(bodies(w).isDestroyed), token)), inOrder };
    return { track: countTrack(w, standing), strips: [...areaStrips(w, standing), ...stackStrips(w)] };
  },
};

export const boardSheet = boardPage(board);
