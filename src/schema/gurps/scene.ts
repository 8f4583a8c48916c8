import { sheetNames } from '../../i18n/gurps/places';
import { commonText, sceneText as text, settingText } from '../../i18n/gurps/sheets';
import type { SheetReferences } from '../formula';
import { addressOf } from '../frame';
import type { Colouring, Page, PageSpec } from '../page';
import { CHARACTERS, sideBySide } from './columns';
import { lightsTable } from './lights';
import { gurpsSettings } from './settings';

const LARGEST_SIDE = 60;
const FIRST_SIZE = { width: 24, height: 18 };
/** The map's top left square is F6, under and beside its rulers. The list of characters starts at A10. */
const TOP = 5;
const LEFT = 5;
const BOTTOM = TOP + LARGEST_SIDE - 1;
const RIGHT = LEFT + LARGEST_SIDE - 1;
const CORNER = addressOf(TOP, LEFT);
const MAP = `${CORNER}:${addressOf(BOTTOM, RIGHT)}`;
/** A modifier of -2 may be darkness or glare, so hidden columns beyond the map hold the levels. */
const LEVELS = addressOf(TOP, RIGHT + 1);
const WIDTH = `MIN(${LARGEST_SIDE},$B$6)`;
const HEIGHT = `MIN(${LARGEST_SIDE},$B$7)`;

/** From -1 down to -10. */
// prettier-ignore
const DARKNESS = ['#F3EBC8', '#E0D9BC', '#C9C4B0', '#B0ADA3', '#979796', '#6C6E74', '#565962', '#41444F', '#2D303B', '#16181F'];
const FIRST_WITH_PALE_TEXT = 5;

function draw(references: SheetReferences): Page {
  const { language, column, setting } = references;
  const ambient = `${setting(gurpsSettings, 'ambient')}&""`;
  const lights = sideBySide(
    ['source', 'shownColumn', 'shownRow', 'area', 'power'].map((key) => column(lightsTable.name, key)),
  );
  const scene = [lights, WIDTH, HEIGHT, ambient].join(',');
  const isPlaced = ['name', 'column', 'row'].map((key) => `(${column(CHARACTERS, key)}<>"")`).join('*');
  const placed = (key: string): { formula: string } => ({
    formula: `=FILTER(${column(CHARACTERS, key)},${isPlaced}=1,"")`,
  });
  return {
    widths: [16, 8, 8, 2, ...Array<number>(LARGEST_SIDE + 1).fill(3.8), ...Array<number>(LARGEST_SIDE).fill(0)],
    blocks: [
      { at: 'A1', look: 'title', content: [[sheetNames.scene[language]]] },
      { at: 'A2:A3', look: 'note', content: [[text.note[language]], [text.howToChange[language]]] },
      {
        at: 'A5:A7',
        look: 'label',
        content: [settingText.ambient, text.width, text.height].map((label) => [label[language]]),
      },
      { at: 'B5:C5', look: 'value', content: [[{ formula: `=${ambient}` }]] },
      { at: 'B6:B7', look: 'input', content: [[FIRST_SIZE.width], [FIRST_SIZE.height]] },
      {
        at: 'A9:C9',
        look: 'heading',
        content: [[commonText.character, commonText.column, commonText.row].map((label) => label[language])],
      },
      { at: 'A10:C10', content: [[placed('name'), placed('column'), placed('row')]] },
      { at: `B6:${addressOf(BOTTOM, RIGHT)}`, look: 'centred' },
      { at: `F5:${addressOf(TOP - 1, RIGHT)}`, look: 'centred' },
      {
        at: `F5:${addressOf(TOP - 1, RIGHT)}`,
        look: 'note',
        content: [[{ formula: `=SEQUENCE(1,${WIDTH})` }]],
      },
      { at: `E6:E${TOP + LARGEST_SIDE}`, look: 'note', content: [[{ formula: `=SEQUENCE(${HEIGHT},1)` }]] },
      { at: CORNER, content: [[{ formula: `=ILLUM.MAP(${scene})` }]] },
      { at: LEVELS, content: [[{ formula: `=ILLUM.LEVELMAP(${scene})` }]] },
    ],
    colourings: colourings(),
  };
}

function colourings(): Colouring[] {
  const square = (when: string): Pick<Colouring, 'at' | 'when'> => ({
    at: MAP,
    when: `AND(ISNUMBER(${CORNER}),${when})`,
  });
  return [
    { ...square('SUMPRODUCT(($B$10:$B$69=F$5)*($C$10:$C$69=$E6))>0'), fill: '#1F5FA8', color: '#FFFFFF' },
    { ...square(`${LEVELS}>0,${CORNER}<-3`), fill: '#FF8A3D', color: '#1B1B1B' },
    { ...square(`${LEVELS}>0,${CORNER}<0`), fill: '#FFC078', color: '#1B1B1B' },
    { ...square(`${CORNER}=0`), fill: '#FFF8D6', color: '#7A6A2A' },
    ...DARKNESS.map((fill, index) => ({
      ...square(`${CORNER}=${-index - 1}`),
      fill,
      color: index < FIRST_WITH_PALE_TEXT ? '#1B1B1B' : '#F1F1F1',
    })),
  ];
}

export const scenePage: PageSpec = { name: 'GurpsScene', sheet: sheetNames.scene, draw };
