import { router } from "./http/router.ts";

export const validateRoutes = router();
