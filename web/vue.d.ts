// `import "tusi/vue"` is `import "tusi"`, with types for <tusi-view> in Vue's templates.
import type { HTMLAttributes, PublicProps } from "vue";
import type { TusiView, TusiViewEventMap, TusiViewProps } from "./tusi-view.js";

export * from "./tusi-view.js";

interface Listeners {
  onTusiChange?: (event: TusiViewEventMap["tusi-change"]) => void;
  onTusiSelect?: (event: TusiViewEventMap["tusi-select"]) => void;
  onTusiError?: (event: TusiViewEventMap["tusi-error"]) => void;
}

declare module "vue" {
  interface GlobalComponents {
    "tusi-view": new () => TusiView & { $props: HTMLAttributes & PublicProps & TusiViewProps & Listeners };
  }
}
