// What scripts/vite/messages.ts fills in.

declare const TINSEL_LANGUAGE: string;
/** The languages of the screens, each with its own name for itself. */
declare const TINSEL_LANGUAGES: { tag: string; name: string }[];
