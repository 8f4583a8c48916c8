import path from 'node:path';
import { DEVELOPMENT_URL } from '../scripts/development-url';
import { platforms } from '../scripts/site/landing-text';
import { ADDIN } from './folders';

const DESKTOP_EXCEL: Partial<Record<NodeJS.Platform, string>> = { win32: 'windows', darwin: 'mac' };

/** Where the manifest is, and the landing page's steps for each Excel that this system can run. */
export function loadingInstructions(url: string, system: NodeJS.Platform): string {
  const manifest = url === DEVELOPMENT_URL ? path.join(ADDIN, 'manifest.xml') : `${url}manifest.xml (download it)`;
  const ways = platforms
    .filter(({ id }) => id === 'web' || id === DESKTOP_EXCEL[system])
    .map(({ name, steps }) =>
      [name.en, ...steps.map(({ en }, index) => `  ${index + 1}. ${en.replace(/\*\*|`/g, '')}`)].join('\n'),
    );
  return [
    `House Rules add-in: ${url}\nManifest: ${manifest}`,
    ...ways,
    `日本語の手順: ${url}index.ja.html\nKeep this running while you use the add-in. Ctrl+C stops it.`,
  ].join('\n\n');
}
