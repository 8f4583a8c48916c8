import { fromOne, levelOrName, lightSource, placedLights, poweredSource } from '../src/cells/illumination';
import { integer, metres } from '../src/cells/numbers';
import { checkResultSize, optional } from '../src/cells/reader';
import { keyword } from '../src/cells/words';
import { illuminationArguments as arg } from '../src/i18n/illumination/arguments';
import { lightProblems } from '../src/i18n/illumination/problems';
import { viewers } from '../src/i18n/illumination/words';
import { brighter, levelAt, lightModifier, reachOf, UNLIT } from '../src/rules/illumination/light';
import { levelMap as levelsOn } from '../src/rules/illumination/scene';

const viewerOf = optional(keyword(viewers), 'other');

/**
 * The light level of a source, which is what it gives at 2 m.
 * @customfunction ILLUM.LEVEL
 * @param source A name such as torch, or a level. Here 0 is a level, and "" is no light.
 * @param [power] The energy cost of continual light or white light, or the power of an attack or of phantom light.
 * @param [viewer] other (the default) or self. A heat, light or hot solid attack is at most +3 for its user.
 */
export function level(source: unknown, power?: unknown, viewer?: unknown): number {
  const lit = poweredSource(levelOrName(source, arg.source), power, viewerOf(viewer, arg.viewer), arg.power);
  return brighter(lit.level, UNLIT);
}

/**
 * The light level at a distance from a source, or the ambient level if that is brighter. -10 is unlit.
 * @customfunction ILLUM.AT
 * @param source A name such as torch, or a level. Here 0 is a level, and "" is no light.
 * @param distance Metres from the source, or text such as 50cm.
 * @param [ambient] The light all around: a name such as full moon, or a level. Here 0 is a level, and "" is no light.
 * @param [area] The distance out to which the source lights evenly. Beyond it, light falls off from the edge.
 */
export function at(source: unknown, distance: unknown, ambient?: unknown, area?: unknown): number {
  return brighter(
    levelAt(lightSource(source, arg.source), metres(distance, arg.distance), metres(area, arg.area)),
    lightSource(ambient, arg.ambient).level,
  );
}

/**
 * The modifier to rolls at a light level: a penalty for darkness under 0, and for glare over +5.
 * @customfunction ILLUM.MOD
 * @param level The light level, as ILLUM.AT gives it.
 */
export function mod(level: unknown): number {
  return lightModifier(integer(level, arg.level));
}

/**
 * The greatest distance in metres at which a source still gives a light level.
 * @customfunction ILLUM.REACH
 * @param source A name such as torch, or a level. Here 0 is a level, and "" is no light.
 * @param level The level wanted. -9 finds the edge of the light.
 */
export function reach(source: unknown, level: unknown): number {
  const lit = lightSource(source, arg.source);
  const wanted = integer(level, arg.level);
  const distance = reachOf(lit, wanted);
  if (typeof distance === 'string') throw lightProblems[distance](arg.level, wanted);
  return distance;
}

/**
 * A grid of the roll modifier on each 1 m square of a scene.
 * @customfunction ILLUM.MAP
 * @param lights Rows of source, column, row (from 1) and optionally area and power. A row with no column is skipped.
 * @param width How many squares across.
 * @param height How many squares down.
 * @param [ambient] The light all around: a name such as full moon, or a level. Here 0 is a level, and "" is no light.
 */
export function map(lights: unknown[][], width: unknown, height: unknown, ambient?: unknown): number[][] {
  return levelMap(lights, width, height, ambient).map((row) => row.map(lightModifier));
}

/**
 * A grid of the light level on each 1 m square of a scene, which tells glare from darkness.
 * @customfunction ILLUM.LEVELMAP
 * @param lights Rows of source, column, row (from 1) and optionally area and power. A row with no column is skipped.
 * @param width How many squares across.
 * @param height How many squares down.
 * @param [ambient] The light all around: a name such as full moon, or a level. Here 0 is a level, and "" is no light.
 */
export function levelMap(lights: unknown[][], width: unknown, height: unknown, ambient?: unknown): number[][] {
  const columns = fromOne(width, arg.width);
  const rows = fromOne(height, arg.height);
  checkResultSize(columns * rows, arg.width);
  const scene = { lights: placedLights(lights, arg.lights), ambient: lightSource(ambient, arg.ambient).level };
  return levelsOn(scene, columns, rows);
}
