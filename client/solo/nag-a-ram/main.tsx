import { mountPage } from "../../ui/page.tsx";
import { NagARam } from "./nag-a-ram.tsx";

mountPage(<NagARam />);
