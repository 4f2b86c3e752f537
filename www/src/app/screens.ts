// Gets each view's screen from its feature, and stands in while that loads or after it has failed.

import type { Lazy } from "../engine/lazy";
import type { Host, Screen, ViewId } from "../features/feature";
import { failure } from "../ui/status";
import { commonText } from "../ui/words";
import type { State } from "./state";
import { VIEWS } from "./views";

type Prepare = () => Screen;

export class Screens {
  readonly #features = new Map<ViewId, Pick<Lazy<Prepare>, "request">>();
  /** The input that the engine failed on. It is not tried again until it changes or the user asks. */
  #failedOn: unknown[] | undefined;

  constructor(private readonly host: Host) {}

  prepare(state: State): Screen {
    const input = [state.view, state.text, state.other, state.options];
    if (!this.#failedOn?.every((value, at) => value === input[at])) {
      this.#failedOn = undefined;
      try {
        const prepare = this.#featureOf(state.view).request();
        return prepare && !state.isCheckingLink ? prepare() : { body: this.host.waiting(), isPending: true };
      } catch (error) {
        console.error(error);
        this.#failedOn = input;
      }
    }
    const retry = (): void => {
      this.#failedOn = undefined;
      this.host.redraw();
    };
    return { body: failure(commonText().crashed, retry) };
  }

  #featureOf(view: ViewId): Pick<Lazy<Prepare>, "request"> {
    const known = this.#features.get(view);
    if (known) return known;
    const { host } = this;
    const { feature } = VIEWS[view];
    if ("load" in feature) {
      const load = async (): Promise<Prepare> => {
        const [loaded] = await Promise.all([
          feature.load(),
          host.engine.light.load(),
          host.engine.full.load(),
        ]);
        return loaded.feature(host);
      };
      this.#features.set(view, host.engine.lazy(load));
    } else {
      const prepare = feature(host);
      this.#features.set(view, { request: () => prepare });
    }
    return this.#featureOf(view);
  }
}
