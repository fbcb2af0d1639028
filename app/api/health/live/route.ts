import { route } from '@/lib/server/http/route';

export const GET = route({ summary: 'Is the process running?', access: 'public', handler: () => ({ status: 'live' }) });
