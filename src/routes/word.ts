import { router } from "./http/router.ts";

export const wordRoutes = router();
