/** Runs in the page. The display goes on refreshing, but its time stands still until `clock.run` moves it. */
export function installClock() {
  const realRefresh = requestAnimationFrame;
  const waiting = [];
  let now = 0;
  const refresh = () => {
    for (const callback of waiting.splice(0)) callback(now);
  };
  const idle = () => {
    refresh();
    realRefresh(idle);
  };
  idle();
  const { promise: started, resolve: start } = Promise.withResolvers();
  window.requestAnimationFrame = (callback) => {
    start();
    return waiting.push(callback);
  };
  // A notice that goes after some seconds must outlast a slow test.
  const realTimeout = setTimeout;
  window.setTimeout = (callback, delay = 0) => (delay < 5000 ? realTimeout(callback, delay) : 0);
  window.clock = {
    /** Waits until the browser has laid the page out and delivered its events. */
    refreshed: () => new Promise((done) => realRefresh(() => realRefresh(done))),
    async run(refreshes, hertz) {
      await started;
      refresh();
      for (let i = 0; i < refreshes; i++) {
        now += 1000 / hertz;
        refresh();
      }
    },
  };
}
