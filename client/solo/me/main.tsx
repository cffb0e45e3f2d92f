import { mountPage } from "../../ui/page.tsx";
import { MyProfile } from "./my-profile.tsx";

mountPage(<MyProfile />);
