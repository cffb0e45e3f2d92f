import { mountPage } from "../../ui/page.tsx";
import { MyWords } from "./my-words.tsx";

mountPage(<MyWords />);
