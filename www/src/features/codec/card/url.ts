// The card of a link: its escaped form, whose signs can be flipped, and what its reader gets.

import { html, nothing, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { BOX_LIMIT } from "../../../engine/limits";
import type { Finding, Stretch, UrlAnswer } from "../../../engine/types";
import { factsOf, wordingOf } from "../../../findings/facts";
import { findingText } from "../../../findings/words";
import { marked } from "../../../marks/excerpt";
import { showEncoded } from "../../../marks/visible-text";
import { outlineText } from "../../../outline/words";
import type { LinkTable } from "../../../servers/link-table";
import type { Host } from "../../feature";
import { setMark } from "../marks";
import { type Card, line } from "./frame";
import { cardText } from "./words";

function stretchView(host: Host, { text, role, typed }: Stretch): unknown {
  if (role === "doubt") return marked(text);
  const shown = showEncoded(text, BOX_LIMIT);
  if (role === "plain") return shown;
  if (!typed) return html`<span data-stretch=${role}>${shown}</span>`;
  const act = (event: Event): void => {
    // A drag over the answer selects it, and Ctrl+Enter copies it.
    const isMeant =
      event instanceof KeyboardEvent
        ? /^(Enter| )$/.test(event.key) && !event.ctrlKey && !event.metaKey
        : !getSelection()?.toString() || !getSelection()?.containsNode(event.target as Node, true);
    if (!isMeant) return;
    event.preventDefault();
    setMark(host, typed, role === "data" || role === "kept" ? undefined : { isData: role === "raw-sign" });
  };
  const title = cardText().stretches[role](host.input.text.slice(typed.start, typed.end).slice(0, 40));
  // Not a <button>, which cannot wrap with the text around it.
  return html`<span role="button" tabindex="0" data-stretch=${role} title=${title} aria-label="${text} ${title}" @click=${act} @keydown=${act}>${shown}</span>`;
}

function doubtLine({ input, rewrite }: Host, url: string, doubt: Finding): TemplateResult {
  const { code, alternatives } = doubt;
  const { title, body, fix: label } = wordingOf(doubt);
  // A repair that changes the host is only an alternative, and is offered with both hosts.
  const [now, then] = (doubt.fix === undefined && alternatives?.find(({ hosts }) => hosts)?.hosts) || [];
  const hosts = now && then && code !== "unescaped-userinfo" ? findingText().otherHost(now, then) : nothing;
  const apply = (): void =>
    rewrite({ choices: { ...input.choices, fixed: [...(input.choices.fixed ?? []), code] } });
  const canFix = doubt.fix !== undefined || (now && code === "unescaped-userinfo");
  return line(
    html`<span data-finding=${code}><strong>${cardText().check(title)}</strong> ${body(factsOf(url, { ...doubt, severity: "warning" }, "UTF-8"))} ${hosts}</span>`,
    canFix && html`<button type="button" data-fix=${code} @click=${apply}>${label}</button>`,
  );
}

function readableLine({ actions }: Host, readable: string): TemplateResult {
  const copy = { key: "readable", label: outlineText().forms.readable, isQuiet: true, text: () => readable };
  const shown = html`<code data-url="readable" translate="no">${showEncoded(readable, 300)}</code>`;
  return line(html`${cardText().readable} ${shown}`, actions.copyButton(copy));
}

/** The way back from all that the user has said about this link. Nothing, if they have said nothing. */
export function corrections({ input, rewrite }: Host): TemplateResult | undefined {
  const { marks, reversed, fixed, ...others } = input.choices;
  if (!(marks?.length || reversed?.length || fixed?.length)) return undefined;
  return html`${cardText().corrected} <button type="button" class="link" data-choice="unmark" @click=${() => rewrite({ choices: others })}>${cardText().startOver}</button>`;
}

export function urlCard(host: Host, url: string, about: UrlAnswer, table: LinkTable): Card {
  const words = cardText();
  const { stretches, readable, mends, doubts, link, parts } = about;
  const remarks = mends.flatMap((mend) => words.mends[mend as keyof typeof words.mends] ?? []);
  const hasSigns = stretches.some(({ role }) => role.endsWith("-sign"));
  return {
    title: doubts.length > 0 ? words.inDoubt(doubts.length) : words.link,
    remark: [
      remarks.map((remark) => html`<span class="aside">· ${remark}</span> `),
      html`<span class="aside advice">${corrections(host) ?? (hasSigns ? words.flipOrSelect : words.select)}</span>`,
    ],
    // By where each was typed, so that a sign keeps the focus when it is flipped.
    content: repeat(
      stretches,
      ({ typed }, at) => typed?.start ?? -1 - at,
      (stretch) => stretchView(host, stretch),
    ),
    lines: html`${doubts.map((doubt) => doubtLine(host, url, doubt))}
      ${host.secondary(() => table.update(link, parts).rows)}
      ${readable !== url && doubts.length === 0 ? readableLine(host, readable) : nothing}`,
    isInDoubt: doubts.length > 0,
  };
}
