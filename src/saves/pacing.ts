const LONGEST_SPELL_MS = 40;

/** Gives a function to await between pieces of a long job, which now and then lets the page draw. */
export function createPacer(): () => Promise<void> {
  let spellBegan = performance.now();
  return async () => {
    if (performance.now() - spellBegan < LONGEST_SPELL_MS) return;
    // Not a timer, which a hidden tab would slow to one a second.
    await new Promise((resume) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resume(port1.close());
      port2.postMessage(null);
    });
    spellBegan = performance.now();
  };
}
