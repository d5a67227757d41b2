// Runs in the page before its own scripts. Frames come only when asked for, and each lasts exactly one step of the
// rules, so a slow machine does the same work in a frame as a fast one.
(() => {
  const realFrame = requestAnimationFrame.bind(window);
  const waiting = new Map();
  let ticket = 0;
  let time = 0;
  window.requestAnimationFrame = (callback) => {
    waiting.set(++ticket, callback);
    return ticket;
  };
  window.cancelAnimationFrame = (id) => waiting.delete(id);

  window.crank = (frames) =>
    new Promise((resolve) => {
      realFrame(function turn() {
        time = (time || performance.now()) + 1000 / 60 + 1e-6;
        const due = [...waiting.values()];
        waiting.clear();
        for (const callback of due) callback(time);
        if (--frames > 0) realFrame(turn);
        else resolve();
      });
    });
})();
