// The list editor, and what the list reader says of a file.
export const lists = {
  "lists.first": "Our own words",
} as const;
