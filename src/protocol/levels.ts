/** Youngest first. On the wire a level is called `tier`, or `difficulty` in a round. */
export const LEVELS = ["young", "middle", "teen"] as const;
export type Level = (typeof LEVELS)[number];

/** What a player needs, beside a level. They stay with the seat. */
export const AIDS = ["notReading", "largePrint", "readToMe"] as const;
export type Aid = (typeof AIDS)[number];
