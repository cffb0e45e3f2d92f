import { router } from "./http/router.ts";

export const vocabularyRoutes = router();
