export const BUILD: string = "dev";
