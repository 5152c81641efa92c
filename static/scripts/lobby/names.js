// The lobby's two names: a tap on a known name fills it in, and each field shows its person's piece.

/** @param {HTMLFormElement} form */
export function startNames(form) {
  const fields = [...form.querySelectorAll("input")].filter((input) => input.closest(".names"));

  form.addEventListener("click", (event) => {
    const button = event.target instanceof Element && event.target.closest(".known button");
    if (!(button instanceof HTMLButtonElement)) return;
    event.preventDefault();
    const [own, other] = button.name === "known1" ? fields : [...fields].reverse();
    if (!own || !other) return;
    if (isSame(other.value, button.value)) other.value = own.value;
    own.value = button.value;
    own.dispatchEvent(new Event("input", { bubbles: true }));
    // The button has just been hidden, and a phone's keyboard should not come up.
    if (!event.detail) own.focus();
  });

  form.addEventListener("input", ({ target }) => {
    if (fields.some((field) => field === target)) fields.forEach((field, index) => showPerson(form, field, index + 1));
  });

  // Enter goes on to the second name, where there is one. From the last, it starts the match.
  fields[0]?.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || !fields[1]?.offsetParent) return;
    event.preventDefault();
    fields[1].focus();
  });
}

/** @type {(one: string, other: string) => boolean} */
const isSame = (one, other) => one.trim().toLowerCase() === other.trim().toLowerCase();

/** @type {(form: HTMLFormElement, field: HTMLInputElement, seat: number) => void} */
function showPerson(form, field, seat) {
  const buttons = [...form.querySelectorAll("button")].filter(({ name }) => name === `known${seat}`);
  for (const button of buttons) button.hidden = isSame(button.value, field.value);
  const own = buttons.find(({ hidden }) => hidden)?.querySelector("use");
  const piece = (field.value ? own?.getAttribute("href") : field.dataset.unnamed) ?? (seat === 1 ? "#X" : "#O");
  for (const use of form.querySelectorAll(`.p${seat} > .field use, .board.p${seat} .ghost use`))
    use.setAttribute("href", piece);
}
