import { Folder } from '../ecosystems/folder';
import type { Request, Variant } from '../receipt/schema/request';
import type { Context } from './context';

/** Under `setup: auto`, writes today's commands into each variant, so that any later release can replay them. */
export async function recordSetups(request: Request, { projects }: Context): Promise<Request> {
  const { project } = request;
  if (project?.setup !== 'auto' || !projects) return request;
  const { planSetup } = await import('../project/setup/plan');
  const variants: Variant[] = [];
  for (const variant of request.variants) {
    const { setup } = await planSetup(new Folder(await projects.tree(variant.commit, request), project.path));
    variants.push({ ...variant, setup });
  }
  return { ...request, variants };
}
