import type { JSX } from "preact";
import { Modal } from "../ui/modal.tsx";
import { Problem } from "./fields.tsx";
import { useAction } from "./requests.ts";

interface ConfirmProps {
  title: string;
  consequence: string;
  verb: string;
  onConfirm: () => Promise<void>;
  onClose: () => void;
}

export function Confirm({ title, consequence, verb, onConfirm, onClose }: ConfirmProps): JSX.Element {
  const action = useAction();
  return (
    <Modal title={title} onClose={onClose}>
      <p>{consequence}</p>
      <Problem text={action.problem} />
      <div class="choices">
        <button type="button" class="button" onClick={onClose}>
          Keep it
        </button>
        <button type="button" class="button danger" aria-disabled={action.isBusy} onClick={action.submit(onConfirm)}>
          {verb}
        </button>
      </div>
    </Modal>
  );
}
