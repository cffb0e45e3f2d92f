import { DefaultScheduler, type DefaultSchedulerCard, Rating } from "ts-fsrs";
import type { ReviewRating } from "../protocol/vocabulary.ts";

/** An FSRS-7 card, with its dates as numbers. */
export type Schedule = Omit<DefaultSchedulerCard, "dueAt" | "lastReviewAt"> & { dueAt: number; lastReviewAt: number };

/** A word has no schedule until its first review. */
export type Reschedule = (schedule: Schedule | null, rating: ReviewRating, now: number) => Schedule;

const GRADES = { again: Rating.Again, hard: Rating.Hard, good: Rating.Good, easy: Rating.Easy };

/** The library loads its model asynchronously, so an object awaits this before it reads anything. */
export async function loadScheduler(): Promise<Reschedule> {
  // The model is named, since stored cards are in its terms. A forgotten word comes back in the same sitting.
  const scheduler = await DefaultScheduler({
    version: "FSRS-7",
    learningSteps: ["1m"],
    relearningSteps: ["1m"],
    allowModelOverride: false,
  });
  return (schedule, rating, nowMs) => {
    const now = new Date(Math.max(nowMs, schedule?.lastReviewAt ?? 0));
    const before = schedule
      ? { ...schedule, dueAt: new Date(schedule.dueAt), lastReviewAt: new Date(schedule.lastReviewAt) }
      : scheduler.newCard({ now });
    const { card } = scheduler.review({ card: before, grade: GRADES[rating], now });
    return { ...card, dueAt: card.dueAt.getTime(), lastReviewAt: now.getTime() };
  };
}
