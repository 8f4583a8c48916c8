import { firstLoad, gzippedBytes } from '../support/dist';
import { under } from './measure';

export function measureSizes() {
  return [
    under('functions.js, gzipped', gzippedBytes(['functions.js']) / 1000, 40, 'kB'),
    under('The pane’s first load, gzipped', gzippedBytes(firstLoad()) / 1000, 200, 'kB'),
  ];
}
