// tools/bundle/decoders.js makes these. Their makers publish no types.
declare module "#decoders/*" {
  export default function create(options: object): Promise<any>;
  export function wasmResponse(): Promise<Response>;
}
