// The types of the API's calls, read from the Worker's routes. `tsc -p src` writes those to .types/, because the
// Worker's globals and a browser's can't be checked in one program.
import type { Routes } from "../../.types/index.d.ts";

/** A route with `string` for each parameter, which is the type of a template such as `/api/leagues/${id}`. */
type Template<Route> = Route extends `${infer Head}:${string}/${infer Tail}`
  ? `${Head}${string}/${Template<Tail>}`
  : Route extends `${infer Head}:${string}`
    ? `${Head}${string}`
    : Route;

type WithoutQuery<Path> = Path extends `${infer Bare}?${string}` ? Bare : Path;

/** The handlers of the route that a path leads to, by method: `$get`, `$post` and so on. */
type Handlers<Path> = {
  [Route in keyof Routes]: [Template<Route>, Path] extends [Path, Template<Route>] ? Routes[Route] : never;
}[keyof Routes];

type MethodsOf<Handler> = Handler extends unknown ? keyof Handler : never;
type Named<Key> = Key extends `$${infer Method}` ? Uppercase<Method> : never;

/** The methods that a path takes. A path that leads nowhere takes none, so a call to it does not compile. */
export type MethodOf<Path> = Path extends unknown ? Named<MethodsOf<Handlers<WithoutQuery<Path>>>> : never;

type Output<Handler, Key extends string> = Handler extends Record<Key, { output: infer Reply }> ? Reply : never;

/** What a call gives when it is not refused. */
export type ReplyOf<Method extends string, Path> = Path extends unknown
  ? Output<Handlers<WithoutQuery<Path>>, `$${Lowercase<Method>}`>
  : never;
