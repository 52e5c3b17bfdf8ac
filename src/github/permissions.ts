import * as z from 'zod';
import type { GitHub } from './client';

export type Access = 'write' | 'triage' | 'none';

const permissionSchema = z.object({
  permission: z.string(),
  role_name: z.string().nullish(),
  user: z.object({ permissions: z.object({ triage: z.boolean().optional() }).optional() }).nullish(),
});

/** Asked of the API, since an event's `author_association` misses private members and says nothing of access. */
export async function accessOf(github: GitHub, login: string): Promise<Access> {
  const route = 'GET /repos/{owner}/{repo}/collaborators/{username}/permission';
  const found = await github.find(route, { username: login }, permissionSchema);
  if (!found) return 'none';
  if (['admin', 'maintain', 'write'].includes(found.permission)) return 'write';
  // `permission` says `read` for triage. A custom role has any name, and shows its base in the user's permissions.
  return found.role_name === 'triage' || found.user?.permissions?.triage ? 'triage' : 'none';
}
