// Gets each view's screen from its feature, and stands in while that loads or after it has failed.

import type { Lazy } from "../engine/lazy";
import type { Host, Screen, ViewId } from "../features/feature";
import { failure } from "../ui/status";
import { commonText } from "../ui/words";
import type { State } from "./state";
import { VIEW_IDS, VIEWS } from "./views";

/** Nothing is loaded until it is requested. */
function featureOf(view: ViewId, host: Host): Pick<Lazy<() => Screen>, "request"> {
  const { feature } = VIEWS[view];
  const { engine } = host;
  if ("load" in feature)
    return engine.lazy(async () => {
      const [loaded] = await Promise.all([feature.load(), engine.light.load(), engine.full.load()]);
      return loaded.feature(host);
    });
  const prepare = feature(host);
  return { request: () => prepare };
}

export function screensOf(host: Host): (state: State) => Screen {
  const features = new Map(VIEW_IDS.map((view) => [view, featureOf(view, host)]));
  /** The input that the engine failed on. It is not tried again until it changes or the user asks. */
  let failedOn: unknown[] | undefined;
  const retry = (): void => {
    failedOn = undefined;
    host.redraw();
  };
  return ({ view, text, other, options, isCheckingLink }) => {
    const input = [view, text, other, options];
    if (!failedOn?.every((value, at) => value === input[at])) {
      failedOn = undefined;
      try {
        const prepare = features.get(view)?.request();
        return prepare && !isCheckingLink ? prepare() : { body: host.waiting(), isPending: true };
      } catch (error) {
        console.error(error);
        failedOn = input;
      }
    }
    return { body: failure(commonText().crashed, retry) };
  };
}
