/**
 * Listens to a `<select>`'s `keydown` and `change`. A closed one changes with each arrow key, so
 * there a choice waits for Enter.
 */
export function onPick(commit: (select: HTMLSelectElement) => void): (event: Event) => void {
  return (event) => {
    const select = event.target as HTMLSelectElement;
    const { dataset } = select;
    if (event instanceof KeyboardEvent && event.key !== "Enter") {
      dataset.keyed = "";
      setTimeout(() => delete dataset.keyed);
    } else if ("keyed" in dataset) dataset.pending = "";
    else if (event.type === "change" || "pending" in dataset) {
      event.preventDefault();
      delete dataset.pending;
      commit(select);
    }
  };
}
