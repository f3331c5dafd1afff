const STEPS = ["errors&step=slip&beat=1", "errors&step=find&beat=1", "errors&step=race&beat=1", "errors&step=book&beat=1", "errors&step=swaps", "errors&step=sum&choices=marked", "errors&step=resend&beat=1", "circle&step=grids&beat=1", "circle&step=turtles&beat=1", "circle&step=rows&beat=1&choices=marked", "trick&step=method", "trick&step=pairs", "trick&step=change&beat=1&choices=marked", "errors&step=ticket&choices=marked", "circle&step=three&beat=1&choices=marked"];

export default {
  "puzzles in lessons": {
    shows: ["column heads"],
    async walk({ visit }) {
      for (const step of STEPS) await visit(`show=lesson&lesson=${step}`);
      await visit("show=plan&lesson=errors");
      await visit("show=pack&lesson=errors&pupils=1");
    },
  },
};
