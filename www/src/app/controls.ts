// What the toolbar's buttons do, and the check of a link's choices. The first result needs none of it, so it
// loads after that.

export { receiveFile } from "./files";
export { applyChecked, choiceFields, warnOfDamage } from "./link-choices";
export { optionsPanel } from "./options";
export { share } from "./share";
