import * as z from 'zod';
import manifest from '@/package.json';
import { localizedResponse } from './responses';
import type { Access, RouteDescription } from './route';

export interface ListedRoute {
  method: string;
  /** As Next spells it: `/api/projects/[projectId]`. */
  path: string;
  handler: { description: RouteDescription };
}

type Schema = z.core.JSONSchema.JSONSchema;

const errorSchema = z.object({
  error: z.object({
    code: z.string().describe('A stable name'),
    message: z.string(),
    localized: localizedResponse,
    details: z.unknown().optional(),
  }),
});

const WHO: Record<Access, string> = {
  public: 'Open to anyone.',
  user: 'For anyone who is signed in.',
  admin: 'For admins.',
  annotator: "For the project's members.",
  expert: "For the project's experts and leads.",
  lead: "For the project's leads.",
};

function schemaOf(schema: z.ZodType, io: 'input' | 'output'): Schema {
  const { $schema, ...converted } = z.toJSONSchema(schema, {
    io,
    unrepresentable: 'any',
    override({ zodSchema, jsonSchema }) {
      if (zodSchema._zod.def.type === 'date') Object.assign(jsonSchema, { type: 'string', format: 'date-time' });
      // A format says the same as its long pattern, and an answer may gain fields.
      if (jsonSchema.format) delete jsonSchema.pattern;
      if (io === 'output' && jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
    },
  });
  return converted;
}

function parametersOf({ path, handler: { description } }: ListedRoute) {
  const [inPath, inQuery] = [description.params, description.query].map((part) => part && schemaOf(part, 'input'));
  const names = Array.from(path.matchAll(/\[(\w+)]/g), ([, name]) => name!);
  return [
    ...names.map((name) => ({
      name,
      in: 'path',
      required: true,
      schema: inPath?.properties?.[name] ?? { type: name === 'projectId' ? 'integer' : 'string' },
    })),
    ...Object.entries(inQuery?.properties ?? {}).map(([name, schema]) => ({
      name,
      in: 'query',
      required: inQuery?.required?.includes(name) ?? false,
      description: (schema as Schema).description,
      schema,
    })),
  ];
}

const json = (schema: Schema) => ({ 'application/json': { schema } });

function operationOf(route: ListedRoute) {
  const { summary, access, reads, body, response } = route.handler.description;
  const method = route.method.toLowerCase();
  const parts = route.path.split('/').slice(2);
  const capital = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);
  const words = parts.flatMap((part) => part.replace(/^\[(\w+)]$/, 'by-$1').split(/\W+/));
  const takesFile = !body && /\bthe body\b/i.test(summary);
  return {
    operationId: method + words.map(capital).join(''),
    tags: [(parts[1] === '[projectId]' && parts[2]) || parts[0]],
    summary,
    description: WHO[access] + (reads ? ' It changes nothing, so a read-only token may call it.' : ''),
    security: access === 'public' ? [] : undefined,
    parameters: parametersOf(route),
    requestBody: body
      ? { required: true, content: json(schemaOf(body, 'input')) }
      : takesFile
        ? { required: true, content: { 'application/octet-stream': {} } }
        : undefined,
    responses: {
      '2XX': { description: 'Done', content: response ? json(schemaOf(response, 'output')) : { '*/*': {} } },
      default: { description: 'Refused or failed', content: json({ $ref: '#/components/schemas/Error' }) },
    },
  };
}

/** An OpenAPI 3.1 document, from the schemas that the routes validate with. */
export function openApiDocument(routes: readonly ListedRoute[]) {
  const paths: Record<string, Record<string, ReturnType<typeof operationOf>>> = {};
  for (const route of routes.toSorted((a, b) => (a.path < b.path ? -1 : a.path > b.path ? 1 : 0))) {
    const path = route.path.replace(/\[(\w+)]/g, '{$1}');
    (paths[path] ??= {})[route.method.toLowerCase()] = operationOf(route);
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Shoken', version: manifest.version, description: manifest.description },
    security: [{ token: [] }],
    components: {
      securitySchemes: { token: { type: 'http', scheme: 'bearer', description: 'An API token from the account page' } },
      schemas: { Error: schemaOf(errorSchema, 'output') },
    },
    paths,
  };
}
