/** Where our site keeps an emoji's picture. A variation selector changes no picture, so it is left out. */
export function picturePath(emoji: string): string {
  const points = [...emoji.replace(/\ufe0f/g, "")].map((character) => character.codePointAt(0)?.toString(16));
  return `/pictures/${points.join("-")}.svg`;
}
