/** The result of `work`, or `otherwise` if it throws. */
export function tryOr<Value, Otherwise = Value>(work: () => Value, otherwise: Otherwise): Value | Otherwise {
  try {
    return work();
  } catch {
    return otherwise;
  }
}
