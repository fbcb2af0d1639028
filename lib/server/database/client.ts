import { PrismaPg } from '@prisma/adapter-pg';
import type pg from 'pg';
import { PrismaClient } from './generated/client';
import { pool } from './pool';

const clients = new WeakMap<pg.Pool, PrismaClient>();

/** Prisma, on the shared pool. */
export function db(): PrismaClient {
  let client = clients.get(pool());
  if (!client) {
    client = new PrismaClient({
      adapter: new PrismaPg(pool()),
      transactionOptions: { maxWait: 15_000, timeout: 600_000 },
    });
    clients.set(pool(), client);
  }
  return client;
}
