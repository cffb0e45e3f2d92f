import { mountPage } from "../../ui/page.tsx";
import { About } from "./about.tsx";

mountPage(<About />);
