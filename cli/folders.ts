import path from 'node:path';

const ROOT = path.dirname(require.resolve('excel-house-rules/package.json'));

export const ADDIN = path.join(ROOT, 'dist');
export const PREVIEW = path.join(ROOT, 'build/preview');
export const OFFICE = path.dirname(require.resolve('@microsoft/office-js/dist/office.js'));
