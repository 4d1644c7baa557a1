import * as z from 'zod';
import { noteRequest } from '@/lib/features/clusters/schemas';
import { addNote } from '@/lib/features/clusters/triage';
import { route } from '@/lib/hosts/web/route';

const response = z.object({ id: z.string() });

export const POST = route(
  { summary: 'Add a note to a cluster', access: 'member', response, body: noteRequest, status: 201 },
  ({ params, body, actor }) => addNote(params.id, body.text, actor),
);
