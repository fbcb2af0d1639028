import type { Command } from 'commander';
import { defineBuilding } from '../bank/build';
import { defineEvaluation } from '../bank/evaluate';
import { defineEncoder } from '../bank/models';
import { defineStorage } from '../bank/store';

export function define(command: Command): void {
  for (const add of [defineStorage, defineEncoder, defineBuilding, defineEvaluation]) add(command);
}
