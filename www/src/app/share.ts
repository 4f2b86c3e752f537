// The Share button.

import { LINK_LIMIT } from "../engine/limits";
import { copyText } from "../ui/clipboard";
import { shareFragment } from "./link";
import type { Store } from "./state";
import { textsOf, VIEWS } from "./views";
import { appText } from "./words";

export async function share(store: Store): Promise<void> {
  const texts = textsOf(store.state);
  const text = VIEWS[store.state.view].fields.map((field) => texts[field]).join(" ");
  const link =
    text.length > LINK_LIMIT ? text : location.href.replace(/#.*/s, "") + shareFragment(store.state);
  if (link.length > LINK_LIMIT) return store.refuse(() => appText().linkTooLong);
  if (!text.isWellFormed()) return store.refuse(() => appText().linkLoneSurrogate);
  await copyText(link);
  store.update({ notices: [{ message: () => appText().linkCopied }] });
}
