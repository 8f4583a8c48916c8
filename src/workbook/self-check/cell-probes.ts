import { selfCheckText } from '../../i18n/self-check';
import { verbatim, type Text } from '../../i18n/text';
import { isCalculating } from '../../play/read-cell';
import type { Cell } from '../../schema/column';
import { addColourings, tones } from '../looks';
import { writeFrom } from '../write-cells';
import { comparedDown, type Probe } from './probe';

const POLL_MILLISECONDS = 250;
const { probes: names } = selfCheckText;

interface Trial {
  readonly name: Text;
  /** Right of the scratch table, with room to spill. */
  readonly at: string;
  readonly formula: string;
  /** A row of cells, from the one under the formula. */
  readonly under?: readonly Cell[];
  /** From the formula's cell down. */
  readonly gives: readonly Cell[];
}

const NO_LIGHT = -10;

const trials: readonly Trial[] = [
  { name: verbatim('SR.WEAR'), at: 'G1', formula: '=SR.WEAR(12,3)', gives: [9] },
  { name: verbatim('GURPS.DEATHCHECKS'), at: 'G2', formula: '=INDEX(GURPS.DEATHCHECKS(13),2,1)', gives: [-20] },
  { name: verbatim('ILLUM.AT'), at: 'G3', formula: '=ILLUM.AT("torch",1)', gives: [2] },
  { name: verbatim('RLR.MOVE'), at: 'G4', formula: '=RLR.MOVE("3/1","2/2")', gives: ['5/3'] },
  { name: verbatim('NECH.CANDECLARE'), at: 'G5', formula: '=NECH.CANDECLARE("action","empty")', gives: [true] },
  { name: names.spill, at: 'H1', formula: '=GURPS.DEATHCHECKS(13)', gives: [-13, -20, -26] },
  // Japanese Excel shows this error under another name, and the add-in knows only the English ones.
  { name: names.errors, at: 'I1', formula: '=GURPS.DEATHCHECKS(13)', under: [1], gives: ['#SPILL!'] },
  // A light is the one argument for which 0, a level, differs from nothing.
  { name: names.emptyCell, at: 'J1', formula: '=ILLUM.AT(J2,1)', gives: [NO_LIGHT] },
  { name: names.emptyInRange, at: 'K1', formula: '=ILLUM.MAP(K2:M2,1,1)', under: ['', 1, 1], gives: [NO_LIGHT] },
];

/** Our functions answer late. Each formula is read until it does, or none has for `patience` milliseconds. */
export function formulaProbes(patience: number): Probe[] {
  let lastAnswer = Date.now();
  return trials.map(({ name, at, formula, under, gives }) => ({
    name,
    async run({ context }, sheet) {
      const cell = sheet.getRange(at);
      if (under) writeFrom(cell.getCell(1, 0), [under]);
      writeFrom(cell, [[{ formula }]]);
      for (;;) {
        const results = cell.getResizedRange(gives.length - 1, 0).load('values');
        await context.sync();
        const isAnswered = !isCalculating(results.values[0]?.[0] as Cell);
        if (isAnswered) lastAnswer = Date.now();
        if (isAnswered || Date.now() - lastAnswer >= patience) return comparedDown(gives, results);
        await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
      }
    },
  }));
}

export const ruleOrderProbe: Probe = {
  name: names.ruleOrder,
  async run({ context }, sheet) {
    const range = sheet.getRange('P1');
    const conditions = ['$P$1=1', '$P$1=2'];
    addColourings(conditions.map((when) => ({ range, when, ...tones.good })));
    const formats = range.conditionalFormats.load('items/priority');
    await context.sync();
    const rules = [...formats.items]
      .sort((a, b) => a.priority - b.priority)
      .map(({ custom }) => custom.rule.load('formula'));
    await context.sync();
    return conditions.map((when, index) => [`=${when}`, rules[index]?.formula]);
  },
};
