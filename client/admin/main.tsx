import type { JSX } from "preact";
import { mountPage, Page } from "../ui/page.tsx";
import { adminKey, keepKey } from "./key.ts";
import { KeyForm } from "./key-form.tsx";
import { Workshop } from "./workshop.tsx";
import "./admin.css";

function Admin(): JSX.Element {
  const isOpen = adminKey.value !== "";
  const lock = (
    <button type="button" class="button quiet small" onClick={() => keepKey("")}>
      Lock
    </button>
  );
  return (
    <Page title="Workshop" wide actions={isOpen && lock}>
      {isOpen ? <Workshop /> : <KeyForm />}
    </Page>
  );
}

mountPage(<Admin />);
