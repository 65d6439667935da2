// `import "tusi/react"` is `import "tusi"`, with types for <tusi-view> in React 19's JSX.
import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { TusiView, TusiViewEventMap, TusiViewProps } from "./tusi-view.js";

export * from "./tusi-view.js";

type Listeners = {
  [Type in keyof TusiViewEventMap & `tusi-${string}` as `on${Type}`]?: (event: TusiViewEventMap[Type]) => void;
};

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "tusi-view": DetailedHTMLProps<HTMLAttributes<TusiView>, TusiView> & TusiViewProps & Listeners;
    }
  }
}
