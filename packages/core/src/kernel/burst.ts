let burst: object | undefined;

/** The same until the code that is running yields, however long that takes. */
export function currentBurst(): object {
  if (!burst) {
    burst = {};
    void Promise.resolve().then(() => {
      burst = undefined;
    });
  }
  return burst;
}
