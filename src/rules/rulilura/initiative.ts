export interface Entrant {
  readonly name: string;
  /** Undefined for a team member who leaves the roll to the leader. */
  readonly initiative: number | undefined;
  /** Empty for a unit that rolls for itself. */
  readonly team: string;
  /** For an NPC songstress, the name of the hero whom she follows. */
  readonly hero: string;
}

/** The teams, best initiative first. A unit with no team is a team of one, and a tie keeps the order given. */
export function rankedTeams<Unit extends Entrant>(units: readonly Unit[]): Unit[][] {
  const teams = new Map<string | Unit, Unit[]>();
  for (const unit of units) {
    const team = teams.get(unit.team || unit);
    if (team) team.push(unit);
    else teams.set(unit.team || unit, [unit]);
  }
  const leadersRoll = (team: readonly Unit[]): number =>
    team.find(({ initiative }) => initiative !== undefined)?.initiative ?? 0;
  return [...teams.values()].sort((a, b) => leadersRoll(b) - leadersRoll(a));
}

/** One turn's order: a unit from each team in rotation, and each songstress straight after her hero. */
export function turnOrder<Unit extends Entrant>(units: readonly Unit[]): Unit[] {
  const heroes = new Set(units.filter(({ hero }) => hero === '').map(({ name }) => name));
  const songstresses = units.filter(({ hero }) => heroes.has(hero));
  return rankedTeams(units.filter(({ hero }) => !heroes.has(hero)))
    .flatMap((team) => team.map((unit, place) => ({ unit, place })))
    .sort((a, b) => a.place - b.place)
    .flatMap(({ unit }) => [unit, ...songstresses.filter(({ hero }) => hero === unit.name)]);
}
