import * as z from 'zod';
import { loadRouteModules } from '@/app/api/modules';
import { publicUrl } from '@/lib/platform/http/addresses';
import { route } from '@/lib/hosts/web/route';
import { openApiDocument } from '@/lib/hosts/web/openapi';

const response = z.looseObject({ openapi: z.string() });

export const GET = route({ summary: 'Get this OpenAPI document', access: 'public', response }, async ({ request }) =>
  openApiDocument(await loadRouteModules(), new URL(publicUrl(request.headers, '/')).origin),
);
