// The frame around the views, and what happens when drawing one fails.

import { html, nothing, render, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { ignoreCaretMove, inputBox } from "./components/input-box";
import { failure, notices, waiting } from "./components/status";
import { lightModule, restartModules } from "./engine/modules";
import { dropUnwantedJobs } from "./engine/runner";
import { anyLoadFailed, retryFailedLoads } from "./lazy";
import { placeFragment } from "./link";
import { language, rememberLanguage, useLanguage } from "./messages/catalogue";
import { shellText } from "./messages/shell";
import { followLink } from "./navigation";
import { redraw } from "./redraw";
import { state, VIEWS } from "./state";
import { codecView } from "./views/codec";
import { LAZY_VIEWS } from "./views/lazy-views";

/** The input that the engine failed on. It is not tried again until it changes or the user asks. */
let crashedOn: unknown[] | undefined;

const currentInput = (): unknown[] => [state.view, state.text, state.other, state.options];

function currentView(): unknown {
  const retry = (): void => {
    crashedOn = undefined;
    redraw();
  };
  if (crashedOn?.every((value, at) => value === currentInput()[at]))
    return failure(shellText().crashed, retry);
  crashedOn = undefined;
  const { view } = state;
  if (view === "encode" || view === "decode") return codecView(view);
  return LAZY_VIEWS[view].request()?.() ?? waiting();
}

function loadFailure(): TemplateResult | typeof nothing {
  if (!anyLoadFailed()) return nothing;
  const retry = (): void => {
    retryFailedLoads();
    redraw();
  };
  return failure(lightModule.hasFailed ? shellText().loadFailed : shellText().partFailed, retry);
}

function masthead(): TemplateResult {
  const text = shellText();
  const other = language() === "en" ? "ja" : "en";
  const switchLanguage = (): void => {
    useLanguage(other);
    rememberLanguage();
    redraw();
  };
  return html`<header>
    <div class="masthead">
      <h1 translate="no"><span aria-hidden="true">%</span> percentlens</h1>
      <p class="tagline">${text.tagline}</p>
      <p class="aside privacy">${text.privacy}</p>
      <button type="button" id="language" lang=${other} @click=${switchLanguage}>${text.otherLanguage}</button>
    </div>
    <nav class="views" aria-label=${text.navigation} @click=${followLink}>
      ${VIEWS.map(
        (view) =>
          html`<a href=${placeFragment(view)} aria-current=${view === state.view ? "page" : nothing}>${text.views[view]}</a>`,
      )}
    </nav>
  </header>`;
}

function draw(): void {
  const text = shellText();
  const { view } = state;
  const title = view === "encode" ? text.title : `${text.views[view]} · ${text.title}`;
  if (document.documentElement.lang !== language()) document.documentElement.lang = language();
  if (document.title !== title) document.title = title;
  render(
    html`${guard([language(), view], masthead)}
      <main @click=${followLink}>
        <h2 class="unseen">${text.views[view]}</h2>
        <div class="inputs" ?hidden=${view === "learn"}>
          ${inputBox("text", text.inputs[view === "learn" ? "encode" : view])}
          ${view === "compare" ? inputBox("other", text.inputs.other) : nothing}
        </div>
        ${currentView()} ${loadFailure()} ${notices()}
        <div id="announcer" class="unseen" aria-live="polite"></div>
      </main>`,
    document.body,
  );
}

export function drawPage(): void {
  try {
    draw();
  } catch (error) {
    console.error(error);
    restartModules();
    crashedOn = currentInput();
    draw();
  }
  dropUnwantedJobs();
  ignoreCaretMove();
}
