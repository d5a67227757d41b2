/** Has the built site stored for offline play. Plain HTTP and some frames forbid it, and the game plays on without. */
export async function keepOffline(): Promise<void> {
  if (import.meta.env.DEV) return;
  try {
    // A new address for each version has it stored at once. Chromium puts off its own check while a page is busy.
    const version = import.meta.url.split('/').at(-1);
    await navigator.serviceWorker.register(`service-worker.js?${version}`);
  } catch (error) {
    console.info('Molespire cannot be kept for offline play here.', error);
  }
}
