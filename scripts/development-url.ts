/** Where manifest.xml expects the build. Publishing rewrites it. */
export const DEVELOPMENT_URL = 'https://localhost:3000/';
