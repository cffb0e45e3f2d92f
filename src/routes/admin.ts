import { router } from "./http/router.ts";

export const adminRoutes = router();
