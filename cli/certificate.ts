import { readFileSync } from 'node:fs';
import { createSecureContext, type SecureContextOptions } from 'node:tls';

const BEFORE_INSTALLING = `Excel loads add-ins only over HTTPS, so a certificate for localhost is about to be installed.
It is "Developer CA for Microsoft Office Add-ins", lasts 30 days, and your system may ask you to allow it.
To remove it: npx office-addin-dev-certs uninstall
`;

/** The user's own certificate if they name one, and otherwise Microsoft's for add-in developers. */
export async function certificate({ cert, key }: { cert?: string; key?: string }): Promise<SecureContextOptions> {
  if (cert === undefined && key === undefined) return developerCertificate();
  if (cert === undefined || key === undefined) throw new Error('give both --cert and --key, or neither.');
  const pair = { cert: readFileSync(cert), key: readFileSync(key) };
  try {
    createSecureContext(pair);
  } catch {
    throw new Error(`${cert} and ${key} are not a certificate and its key, in PEM format.`);
  }
  return pair;
}

async function developerCertificate(): Promise<SecureContextOptions> {
  const { getHttpsServerOptions, verifyCertificates } = await import('office-addin-dev-certs');
  if (!verifyCertificates()) console.log(BEFORE_INSTALLING);
  return getHttpsServerOptions();
}
