import type { Extent } from '@/lib/core/text';
import type { Candidate, DictionaryMatch, Lookup, Query } from '@/lib/normalize/candidate';
import { api } from './api';

/** Calls one of a project's concept routes. */
export const conceptApi = <T>(projectId: number, name: string, body: object): Promise<T> =>
  api<T>('POST', `/api/projects/${projectId}/concepts/${name}`, body);

export async function fetchCandidates(projectId: number, queries: Query[], top?: number): Promise<Candidate[][]> {
  return (await conceptApi<{ candidates: Candidate[][] }>(projectId, 'candidates', { queries, top })).candidates;
}

export async function searchConcepts(projectId: number, text: string): Promise<Candidate[]> {
  return (await conceptApi<{ candidates: Candidate[] }>(projectId, 'search', { text })).candidates;
}

export async function findTerms(projectId: number, text: string): Promise<DictionaryMatch[]> {
  return (await conceptApi<{ matches: DictionaryMatch[] }>(projectId, 'terms', { text })).matches;
}

export const lookUp = (projectId: number, text: string, extent: Extent): Promise<Lookup> =>
  conceptApi(projectId, 'lookup', { text, extent });
