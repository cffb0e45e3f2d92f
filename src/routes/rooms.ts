import { router } from "./http/router.ts";

export const roomRoutes = router();
