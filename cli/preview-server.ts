import { readFileSync } from 'node:fs';
import { createServer, type RequestListener, type Server } from 'node:http';
import path from 'node:path';
import sirv from 'sirv';
import { ADDIN, OFFICE, PREVIEW } from './folders';
import { listen, LOOPBACK } from './listen';

const CDN_SCRIPT = /<script src="?https:\/\/appsforoffice[^>]*>/;
const LOCAL_SCRIPT = '<script>window.external = parent.preview.host.external</script><script src="/office/office.js">';

/** The built pane, with the installed office.js in place of Microsoft's hosted copy. */
const servePane: RequestListener = (_request, response) => {
  const page = readFileSync(path.join(ADDIN, 'taskpane.html'), 'utf8').replace(CDN_SCRIPT, LOCAL_SCRIPT);
  response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(page);
};

function serveFolder(prefix: string, folder: string): [string, RequestListener] {
  const serve = sirv(folder, { dev: true, etag: true });
  return [
    prefix,
    (request, response) => {
      request.url = request.url?.slice(prefix.length - 1);
      serve(request, response);
    },
  ];
}

/** Serves the grid, the built add-in and office.js, to this computer only. */
export async function servePreview(port: number): Promise<{ server: Server; url: string }> {
  const routes: [prefix: string, RequestListener][] = [
    ['/addin/taskpane.html', servePane],
    serveFolder('/addin/', ADDIN),
    serveFolder('/office/', OFFICE),
    serveFolder('/', PREVIEW),
  ];
  const server = createServer((request, response) => {
    const [, serve] = routes.find(([prefix]) => request.url?.startsWith(prefix)) ?? [];
    if (serve) serve(request, response);
    else response.writeHead(400).end();
  });
  return { server, url: `http://${LOOPBACK}:${await listen(server, port)}/` };
}
