/** How closely the world ties mind to body. */
export type World = 'standard' | 'magic' | 'best' | 'average';

/** The target of the aging roll for IQ. The other three attributes always roll against HT. */
export function mindAgingTarget(intelligence: number, health: number, world: World): number {
  switch (world) {
    case 'standard':
      return health;
    case 'magic':
      return intelligence;
    case 'best':
      return Math.max(intelligence, health);
    case 'average':
      return Math.floor((intelligence + health) / 2);
  }
}
