// Writes the migration from the schema as last committed to the schema as it is now, without Prisma's native engine.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { bindMigrationAwareSqlAdapterFactory, mockAdapter } from '@prisma/driver-adapter-utils';
import * as bindings from '@prisma/schema-engine-wasm/schema_engine_bg';

const name = process.argv[2];
if (!name || !/^\w+$/.test(name)) throw new Error('Usage: npm run migration -- name_in_snake_case');

const git = (...words: string[]) => execFileSync('git', words, { encoding: 'utf8' });
const before = git('ls-tree', '--name-only', 'HEAD', 'prisma/schema/')
  .split('\n')
  .filter(Boolean)
  .map((path) => ({ path, content: git('show', `HEAD:${path}`) }));
const after = readdirSync('prisma/schema').map((file) => ({
  path: `prisma/schema/${file}`,
  content: readFileSync(`prisma/schema/${file}`, 'utf8'),
}));

const wasm = new WebAssembly.Module(readFileSync('node_modules/@prisma/schema-engine-wasm/schema_engine_bg.wasm'));
const { exports } = new WebAssembly.Instance(wasm, { './schema_engine_bg.js': bindings });
(bindings as unknown as { __wbg_set_wasm: (exports: unknown) => void }).__wbg_set_wasm(exports);
(exports.__wbindgen_start as () => void)();

// Comparing two schemas asks nothing of a database, so the connection answers every query with no rows.
const connect = () =>
  Promise.resolve({
    ...mockAdapter('postgres'),
    getConnectionInfo: () => ({ supportsRelationJoins: true }),
    queryRaw: () => Promise.resolve({ columnNames: [], columnTypes: [], rows: [] }),
    executeRaw: () => Promise.resolve(0),
    executeScript: () => Promise.resolve(),
  });
const engine = await bindings.SchemaEngine.new(
  { datamodels: after.map(({ path, content }) => [path, content]) },
  () => {},
  bindMigrationAwareSqlAdapterFactory({
    provider: 'postgres',
    adapterName: 'none',
    connect,
    connectToShadowDb: connect,
  }),
);
const { stdout } = await engine.diff({
  from: before.length ? { tag: 'schemaDatamodel', files: before } : { tag: 'empty' },
  to: { tag: 'schemaDatamodel', files: after },
  script: true,
  exitCode: null,
  filters: { externalTables: [], externalEnums: [] },
});

const folder = `prisma/migrations/${new Date().toISOString().replace(/\D/g, '').slice(0, 14)}_${name}`;
mkdirSync(folder);
writeFileSync(`${folder}/migration.sql`, stdout ?? '');
console.log(`${folder}/migration.sql`);
