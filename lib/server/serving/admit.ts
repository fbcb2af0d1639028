import type { IncomingMessage } from 'node:http';
import { isLoopback } from './loopback';

/** Where the rest of the app reads the caller's network address. */
export const ADDRESS_HEADER = 'x-shoken-address';

/**
 * Replaces what a caller may claim about the connection with what is known, and gives the reason for a refusal, if any.
 * Forwarding headers count only behind a declared `proxy`.
 */
export function admitConnection(
  request: IncomingMessage,
  { tls, proxy }: { tls: boolean; proxy?: URL },
): string | undefined {
  const { headers, socket, url = '' } = request;
  const health = url === '/api/health/live' || url === '/api/health/ready';
  const last = (name: string) => headers[name]?.toString().split(',').at(-1)?.trim();
  if (!health && proxy && !tls && last('x-forwarded-proto') !== 'https') {
    return `Use ${proxy.origin}. The proxy must send "X-Forwarded-Proto: https".`;
  }
  // Another site's name can be made to point at this machine.
  if (!health && !proxy && !tls && !isLoopback(headers.host ?? ''))
    return 'To serve another name, start with --proxy or --cert.';
  headers[ADDRESS_HEADER] = (proxy && last('x-forwarded-for')) ?? socket.remoteAddress;
  // Within one machine, compressing an answer takes longer than sending it whole.
  if (!proxy && socket.remoteAddress === socket.localAddress && !url.startsWith('/_next/'))
    delete headers['accept-encoding'];
  headers.host = headers['x-forwarded-host'] = proxy?.host ?? headers.host;
  headers['x-forwarded-proto'] = proxy || tls ? 'https' : 'http';
}
