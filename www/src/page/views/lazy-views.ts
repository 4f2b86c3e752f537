// The views that load when they are first opened, outside the first screen's budget.

import { fullModule, lightModule } from "../engine/modules";
import { type Lazy, lazy } from "../lazy";

function lazyView(load: () => Promise<{ view: () => unknown }>): Lazy<() => unknown> {
  return lazy(async () => {
    // First, because a lesson computes its starting text as it is imported.
    await Promise.all([lightModule.load(), fullModule.load()]);
    return (await load()).view;
  });
}

export const LAZY_VIEWS = {
  url: lazyView(() => import("./url/url")),
  compare: lazyView(() => import("./compare")),
  learn: lazyView(() => import("./learn/learn")),
};
