/** The result of `work`, or undefined if it takes longer than `ms`. The work itself goes on. */
export function within<Result>(ms: number, work: Result | Promise<Result>): Promise<Result | undefined> {
  let timer: ReturnType<typeof setTimeout>;
  const late = new Promise<undefined>((resolve) => {
    timer = setTimeout(() => resolve(undefined), ms);
  });
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}
