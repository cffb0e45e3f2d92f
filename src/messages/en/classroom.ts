// Spelling tests, homework and reports.
export const classroom = {
  "classroom.title": "Homework and reports",
} as const;
