/** Aborts on Ctrl+C, on a request to terminate, or when a parent that forked this process goes away. */
export function stopSignal(): AbortSignal {
  const controller = new AbortController();
  for (const event of ['SIGINT', 'SIGTERM', 'SIGHUP', 'disconnect']) process.on(event, () => controller.abort());
  if (process.send && !process.connected) controller.abort();
  return controller.signal;
}
