import { firstLoad, gzippedBytes, paneScripts } from '../support/dist';

test('functions.js is under 40 kB gzipped', () => {
  expect(gzippedBytes(['functions.js'])).toBeLessThan(40_000);
});

test('the pane’s first load is under 200 kB gzipped', () => {
  expect(gzippedBytes(firstLoad())).toBeLessThan(200_000);
});

test('the shared page loads office.js from Microsoft first, and then the functions', () => {
  expect(paneScripts()[0]).toBe('https://appsforoffice.microsoft.com/lib/1/hosted/office.js');
  expect(firstLoad()).toContain('functions.js');
});
