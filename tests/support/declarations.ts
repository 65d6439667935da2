// `make lint` fails here if the package's declarations and the element's class drift apart.
import type { TusiViewMembers } from "../../web/tusi-view.js";
import type { TusiView } from "../../web/tusi.js";

type Callbacks = `${"adopted" | "connected" | "disconnected" | "attributeChanged"}Callback`;
type Undeclared = Exclude<keyof TusiView, keyof HTMLElement | keyof TusiViewMembers | Callbacks>;

export const implemented = (view: TusiView): TusiViewMembers => view;
export const declared = (name: Undeclared): never => name;
