import { courseSchema } from '@/lib/core/course-schema';
import practice from './practice.json' with { type: 'json' };

/** It holds the test's answers, so no browser module may import it. */
export const lungCourse = courseSchema.parse(practice);
