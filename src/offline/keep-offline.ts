/** Has the built site stored for offline play. Plain HTTP and some frames forbid it, and the game plays on without. */
export async function keepOffline(): Promise<void> {
  if (import.meta.env.DEV) return;
  try {
    await navigator.serviceWorker.register('service-worker.js');
  } catch (error) {
    console.info('Molespire cannot be kept for offline play here.', error);
  }
}
