/** The second tap of a double tap is meant for the same button as the first, even if that button has just gone. */

const [MILLISECONDS, PIXELS] = [500, 24];

export function guardAgainstDoubleTaps() {
  /** @type {{event: MouseEvent, control: Element | null} | undefined} The latest click. */
  let first;
  let astray = false;
  /** @param {Event} event */
  const swallow = (event) => {
    event.preventDefault();
    event.stopPropagation();
  };

  /** @param {PointerEvent} event */
  function press(event) {
    const soon = first && event.timeStamp - first.event.timeStamp < MILLISECONDS;
    const near = first && Math.hypot(event.x - first.event.x, event.y - first.event.y) < PIXELS;
    const wasThere = first?.control?.isConnected && first.control.getClientRects().length > 0;
    astray = Boolean(soon && near && first?.control && !wasThere);
    if (astray) swallow(event);
  }

  /** @param {MouseEvent} event */
  function click(event) {
    if (!event.detail) return; // A key, or a script.
    if (astray) swallow(event);
    else first = { event, control: event.target instanceof Element ? event.target.closest("button, a, dialog") : null };
  }

  addEventListener("pointerdown", press, { capture: true });
  addEventListener("click", click, { capture: true });
}
