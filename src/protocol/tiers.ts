/** The age bands, youngest first. */
export const TIERS = ["young", "middle", "teen"] as const;
export type Tier = (typeof TIERS)[number];

export const TIER_LABELS: Record<Tier, { level: string; ages: string }> = {
  young: { level: "Easy", ages: "9 and under" },
  middle: { level: "Medium", ages: "10 to 12" },
  teen: { level: "Hard", ages: "13 and over" },
};

export function byTier<T>(make: (tier: Tier) => T): Record<Tier, T> {
  return { young: make("young"), middle: make("middle"), teen: make("teen") };
}
