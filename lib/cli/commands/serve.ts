import { once } from 'node:events';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { setupLink } from '@/lib/server/access/links';
import { withDatabase } from '@/lib/server/database/open';
import { superviseWorker } from '@/lib/server/serving/supervise-worker';
import { startWebServer, type WebOptions } from '@/lib/server/serving/web-server';
import { stopSignal } from '../stop-signal';

function parsePort(value: string): number {
  if (!/^\d+$/.test(value) || Number(value) > 65_535) throw new InvalidArgumentError('A port is a number up to 65535.');
  return Number(value);
}

export function define(command: Command): void {
  command
    .addOption(
      new Option('--port <number>', 'the port; 0 takes any free one').env('PORT').default(3000).argParser(parsePort),
    )
    .addOption(new Option('--host <address>', 'the address to listen on').env('SHOKEN_HOST').default('127.0.0.1'))
    .addOption(new Option('--cert <file>', 'serve HTTPS with this PEM certificate').env('SHOKEN_CERT'))
    .addOption(new Option('--key <file>', "the certificate's private key").env('SHOKEN_KEY'))
    .addOption(new Option('--proxy <url>', 'the https:// address of a proxy in front').env('SHOKEN_PROXY'))
    .option('--no-worker', 'leave background jobs to `shoken worker`')
    .option('--dev', 'compile the screens as they change, in a checkout')
    .action(async (options: WebOptions & { worker: boolean }) => {
      const signal = stopSignal();
      // A log on a full disk must not end the server.
      process.stderr.on('error', () => {});
      await withDatabase(async () => {
        const web = await startWebServer(options);
        const link = await setupLink();
        console.log(`Shoken is running at ${web.url}${options.proxy ? `, behind ${web.publicUrl}` : ''}`);
        if (link) console.log(`Create the first admin with this link, which works once: ${web.publicUrl}${link}`);
        const worker = options.worker ? superviseWorker(signal) : undefined;
        if (!signal.aborted) await once(signal, 'abort');
        await Promise.all([web.close(), worker]);
      });
      process.exit();
    });
}
