// A repeated press does nothing new, whatever has come under the finger or the focus since.

const REPEAT_MS = 400;
/** A press stays guarded until its result has been on screen this long. */
const LOOK_MS = 250;
const NEAR_PX = 40;
const STORED = "tictactoe press";

/** @typedef {{x: number, y: number, key?: string, square: boolean, value: string, until: number}} Press */

/** @type {Press | undefined} */
let last;
/** The key that is down. @type {KeyboardEvent | undefined} */
let key;

export function startGuard() {
  addEventListener("click", guard, true);
  addEventListener(
    "keydown",
    (event) => {
      // Moving the focus between two presses shows that both were meant.
      if (last?.key !== event.code) last = undefined;
      key = event;
    },
    true,
  );
  addEventListener("pagehide", () =>
    session((storage) => storage.setItem(STORED, JSON.stringify({ ...last, x: last?.x || -NEAR_PX, square: false }))),
  );
  session((storage) => {
    const stored = JSON.parse(storage.getItem(STORED) ?? "{}");
    if (!(stored.until > performance.timeOrigin)) return;
    last = stored;
    holdGuard(Promise.resolve());
    // Until now the stylesheet has had to keep out every tap.
    document.querySelector(".arriving")?.classList.remove("arriving");
  });
}

/** @param {Promise<unknown>} result Of the latest press. */
export async function holdGuard(result) {
  const press = last;
  if (!press) return;
  const { until } = press;
  press.until = Infinity;
  await result;
  press.until = Math.max(until, Date.now() + LOOK_MS);
}

/** @param {MouseEvent} event */
function guard(event) {
  const control = event.target instanceof Element && event.target.closest("a, button, summary, [type=radio]");
  if (!control) return;
  const byKey = !event.detail;
  /** @type {Press} */
  const press = {
    x: byKey ? NaN : event.clientX,
    y: event.clientY,
    key: byKey ? key?.code : undefined,
    square: control.matches(".cell"),
    value: control.getAttribute("value") ?? "",
    until: Date.now() + REPEAT_MS,
  };
  const isRadio = control.matches("input");
  if (byKey ? !isRadio && (key?.repeat || repeats(press)) : repeats(press)) {
    event.preventDefault();
    event.stopPropagation();
    if (last) last.until = Math.max(last.until, press.until);
  } else {
    last = isRadio ? undefined : press;
  }
  key = undefined;
}

/** @param {Press} press */
function repeats(press) {
  if (!last || Date.now() > last.until) return false;
  // Two players may well tap neighbouring squares in a hurry.
  if (press.square && last.square) return press.value === last.value;
  return press.key ? press.key === last.key : Math.hypot(press.x - last.x, press.y - last.y) < NEAR_PX;
}

/** @param {(storage: Storage) => void} use */
function session(use) {
  try {
    use(sessionStorage);
  } catch {
    // Storage is blocked.
  }
}
