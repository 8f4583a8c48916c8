import { InvalidArgumentError, program } from 'commander';
import { servePreview } from './preview-server';

const HIGHEST_PORT = 65_535;

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > HIGHEST_PORT) {
    throw new InvalidArgumentError(`A port is a whole number up to ${HIGHEST_PORT}.`);
  }
  return Number(text);
}

function explain({ code, port, message }: NodeJS.ErrnoException & { port?: number }): string {
  return code === 'EADDRINUSE' ? `port ${String(port)} is in use. Choose another with --port.` : message;
}

program.name('house-rules').description('House Rules, an Excel add-in for tabletop role-playing sheets.');
program.showSuggestionAfterError(false);

program
  .command('preview')
  .description('try the add-in in a browser, on a stand-in for Excel')
  .option('--port <number>', 'the port to listen on; 0 takes any free one', parsePort, 3100)
  .option('--no-open', 'do not open a browser')
  .action(async (options: { port: number; open: boolean }) => {
    const { url } = await servePreview(options.port);
    console.log(`House Rules preview: ${url}`);
    if (options.open) await (await import('open')).default(url);
  });

program.parseAsync().catch((error: unknown) => program.error(`error: ${explain(error as Error)}`));
