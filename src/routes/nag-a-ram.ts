import { router } from "./http/router.ts";

export const nagARamRoutes = router();
