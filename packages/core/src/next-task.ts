/** Lets the event loop turn once. The synchronous entry's build leaves this out. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    // Browsers delay a timer, but not a message. Some runtimes have only timers.
    if (typeof MessageChannel === 'undefined') return void setTimeout(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
