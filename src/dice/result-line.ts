/** What a BCDice result such as `(2D6+1) ＞ 7[3,4]+1 ＞ 8` says was rolled. */
export interface PastedResult {
  /** The command as BCDice echoes it, without its outer brackets. */
  readonly command: string;
  readonly faces: readonly string[];
}

/** The echoed command and the first stage. The spaces tell a stage's arrow from the comparison in `(1D6+2)>5`. */
const RESULT = /(?<![^\s:])\((\S+)\)\s+[>→]\s+([\d\s,+\-*/()[\]]+)/g;
const BRACKETED_FACES = /(?<=\[)[^\]]*/g;

/** Sums and Nechronica checks put their dice in brackets. Pools and single dice list them bare. */
function facesIn(stage: string): string[] {
  return (stage.match(BRACKETED_FACES) ?? [stage]).flatMap((group) => group.match(/\d+/g) ?? []);
}

/** The results in pasted chat: none in ordinary text, several after a repeat. A name or comment around them is ignored. */
export function pastedResults(text: string): PastedResult[] {
  return [...text.normalize('NFKC').matchAll(RESULT)].map(([, command = '', stage = '']) => ({
    command,
    faces: facesIn(stage),
  }));
}

/** Whether a pasted result was rolled with dice of that many sides. */
export function usesDie({ command }: PastedResult, sides: number): boolean {
  const dice = command.toUpperCase().replace(/N[CA]/, 'D10');
  return new RegExp(`[DBR]${sides}(?!\\d)`).test(dice);
}
