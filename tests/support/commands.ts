import { readCommand, rollCommand } from '../../src/play/dice/command';
import { withTypedDice } from '../../src/play/dice/typed';

/** Rolls a command on exactly these faces. */
export function rollOn(text, faces, judging = {}) {
  return withTypedDice(faces.join(' '), (rollDie) => rollCommand(readCommand(text), judging, rollDie));
}

/** Takes a BCDice result line as the dice box does. */
export function paste(line, judging = {}) {
  const request = readCommand(line);
  return withTypedDice(request.pasted, (rollDie) => rollCommand(request, judging, rollDie));
}

/** The outcome that a BCDice result's flags stand for. */
export function outcomeOf(flags) {
  return ['critical', 'fumble', 'success', 'failure'].find((outcome) => flags[outcome]);
}
