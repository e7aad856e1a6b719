/** Safari ends a composition before its Enter arrives, and marks that key only with this code. */
const INPUT_METHOD_KEY_CODE = 229;

/** Whether the key belongs to an input method, as when Enter picks a Chinese word. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === INPUT_METHOD_KEY_CODE;
}
