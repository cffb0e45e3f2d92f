import { router } from "./http/router.ts";

export const userRoutes = router();
