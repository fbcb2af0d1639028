import { courseSchema } from '@/lib/core/course-schema';
import { download } from '@/lib/server/http/download';
import { route } from '@/lib/server/http/route';
import { requireCourse, setCourse } from '@/lib/server/onboarding/course';

export const GET = route({
  summary: 'Download the practice course, with its answers',
  access: 'lead',
  response: courseSchema,
  handler: async ({ scope }) =>
    download('course.json', 'application/json', JSON.stringify(await requireCourse(scope), null, 2)),
});

export const PUT = route({
  summary: "Replace the practice course with the project's own",
  access: 'lead',
  body: courseSchema,
  handler: ({ scope, body }) => setCourse(scope, body),
});

export const DELETE = route({
  summary: 'Go back to the built-in practice course',
  access: 'lead',
  handler: ({ scope }) => setCourse(scope),
});
