// The Share button.

import { html } from "lit-html";
import { LINK_LIMIT } from "../engine/limits";
import { copyText } from "../ui/clipboard";
import type { Words } from "../ui/language";
import { commonText } from "../ui/words";
import type { App } from "./app";
import { controlText } from "./control-words";
import { linkTo } from "./link";
import { choiceFields } from "./link-choices";
import { type Notice, withCharset } from "./state";
import { textsOf, VIEWS } from "./views";

/** It copies the link, unless the text holds a secret. Then it asks first. `guessed` is a charset. */
export async function share(app: App, guessed?: string): Promise<void> {
  const { store, engine } = app;
  const { state } = store;
  const texts = VIEWS[state.view].fields.map((field) => textsOf(state)[field]);
  const text = texts.join(" ");
  const link = text.length > LINK_LIMIT ? text : linkTo(state, choiceFields(state.choices));
  if (link.length > LINK_LIMIT) return store.refuse(() => controlText().linkTooLong);
  if (!text.isWellFormed()) return store.refuse(() => controlText().linkLoneSurrogate);
  const found = await Promise.all(texts.map((one) => engine.run("secrets", one)));
  const secrets = [...new Set(found.flat())];
  const run = (): Promise<void> => copyLink(app, link, guessed);
  if (secrets.length === 0) return run();
  store.refuse(() => controlText().holdsSecrets(secrets), [{ label: () => controlText().copyAnyway, run }]);
}

/** It then offers what an article needs. */
async function copyLink({ store, engine }: App, link: string, guessed?: string): Promise<void> {
  const { options } = store.state;
  // A frame and a table make no guess of their own.
  const state = { ...store.state, options: withCharset(options, guessed ?? options.charset) };
  const offer = (form: "frame" | "table") => ({
    label: () => controlText().copyAs[form],
    run: () =>
      copyText(import("./article").then((article) => article[form](state, engine))).then(
        () => store.update({ notices: [{ message: () => controlText().copiedAs[form], actions }] }),
        () => store.refuse(() => commonText().copyFailed),
      ),
  });
  const actions: Notice["actions"] = /^(en|de)code$/.test(state.view) ? [offer("frame"), offer("table")] : [];
  const selectAll = ({ target }: { target: HTMLInputElement }): void => target.select();
  const byHand: Words = () =>
    html`<label>${controlText().copyByHand} <input type="url" readonly .value=${link} @focus=${selectAll}></label>`;
  await copyText(link).then(
    () => store.update({ notices: [{ message: () => controlText().linkCopied, actions }] }),
    () => store.refuse(byHand),
  );
}
