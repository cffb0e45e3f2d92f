import { useRef, useState } from "preact/hooks";
import { type Arrangement, moved, nearestMovable, tapped } from "./arrangement.ts";

const DRAG_FROM_PX = 3;
/** A small child's tap wanders. The tile lifts, but if it went nowhere it was still a tap. */
const WOBBLE_PX = 10;
const CLICK_ECHO_MS = 700;

export interface Drag {
  /** Names the tiles as they stood. If they change under the finger, the drag is over. */
  board: string;
  pointerId: number;
  from: number;
  to: number;
  startX: number;
  startY: number;
  pitchPx: number;
  dxPx: number;
  dyPx: number;
  furthestPx: number;
}

interface Dragging {
  /** The drag in progress, once it is more than a tap. */
  lifted: Drag | null;
  start(event: PointerEvent, position: number): void;
  follow(event: PointerEvent): void;
  drop(event: PointerEvent): void;
  cancel(event: PointerEvent): void;
  /** Whether a click only repeats a press that `drop` has dealt with. Keys and screen readers send the others. */
  isEcho(click: MouseEvent): boolean;
}

export function useDrag(rack: Arrangement, board: string, commit: (next: Arrangement) => void): Dragging {
  const [record, setRecord] = useState<Drag | null>(null);
  const releasedAt = useRef(-Infinity);
  const drag = record?.board === board ? record : null;

  function followed({ pointerId, clientX, clientY }: PointerEvent): Drag | null {
    if (drag?.pointerId !== pointerId) return null;
    const [dxPx, dyPx] = [clientX - drag.startX, clientY - drag.startY];
    const to = nearestMovable(rack, drag.from + dxPx / drag.pitchPx);
    return { ...drag, dxPx, dyPx, to, furthestPx: Math.max(drag.furthestPx, Math.hypot(dxPx, dyPx)) };
  }

  function cancel({ pointerId }: PointerEvent): void {
    if (record?.pointerId === pointerId) setRecord(null);
  }

  return {
    lifted: drag && drag.furthestPx > DRAG_FROM_PX ? drag : null,
    start({ button, currentTarget, pointerId, clientX: startX, clientY: startY }, from) {
      if (drag || button !== 0 || !(currentTarget instanceof Element)) return;
      currentTarget.setPointerCapture(pointerId);
      const pitchPx = currentTarget.getBoundingClientRect().width;
      setRecord({ board, pointerId, from, to: from, startX, startY, pitchPx, dxPx: 0, dyPx: 0, furthestPx: 0 });
    },
    follow(event) {
      const next = followed(event);
      if (next) setRecord(next);
    },
    drop(event) {
      releasedAt.current = event.timeStamp;
      const last = followed(event);
      cancel(event);
      if (!last) return;
      const isTap = last.to === last.from && last.furthestPx < WOBBLE_PX;
      commit(isTap ? tapped(rack, last.from) : moved(rack, last.from, last.to));
    },
    cancel,
    isEcho: (click) => click.detail > 0 && click.timeStamp - releasedAt.current < CLICK_ECHO_MS,
  };
}
