import { once } from 'node:events';
import type { AddressInfo, Server } from 'node:net';

export const LOOPBACK = '127.0.0.1';

const REFUSALS: Readonly<Record<string, string>> = { EADDRINUSE: 'is in use', EACCES: 'is reserved by the system' };

/** Listens for this computer only, and gives the port. Port 0 takes any free one. */
export async function listen(server: Server, port: number): Promise<number> {
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    const refusal = REFUSALS[(error as NodeJS.ErrnoException).code ?? ''];
    throw refusal ? new Error(`port ${port} ${refusal}. Choose another with --port.`) : error;
  }
  return (server.address() as AddressInfo).port;
}
