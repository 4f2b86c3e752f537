/** Copies a text that may still be on its way from a worker. */
export async function copyText(text: string | Promise<string>): Promise<void> {
  if (!isSecureContext) return copyByCommand(await text);
  if (typeof text === "string") return navigator.clipboard.writeText(text);
  // Firefox has had it only since version 127.
  if (!("ClipboardItem" in globalThis)) return navigator.clipboard.writeText(await text);
  // Browsers allow copying only just after a click, unless they are handed the promise itself.
  const blob = text.then((ready) => new Blob([ready], { type: "text/plain" }));
  return navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
}

/** A page hosted on plain http has no `navigator.clipboard`. */
function copyByCommand(text: string): void {
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  if (!isCopied) throw new Error("copying was refused");
}

export function downloadText(name: string, text: string, type = "text/plain"): void {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([text], { type }));
  anchor.download = name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}
