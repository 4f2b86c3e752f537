// The address bar names the view, and never gets the user's text.

import { placeFragment } from "./link";
import { state } from "./state";

/** A share link stays in the address bar, so that reloading works, until it no longer tells the truth. */
export function syncAddress(): void {
  const fragment = placeFragment(state.view, state.lesson);
  const current = location.hash || placeFragment("encode");
  if (current !== fragment) history.replaceState(null, "", fragment);
}
