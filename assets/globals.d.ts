/** Names the release by its bytes. */
declare const RELEASE: string;
/** Each file of the release, with its integrity hash. */
declare const FILES: Record<string, string>;

/** What wasm-bindgen's script defines: on the page the game, and in the worker the engine. */
declare const wasm_bindgen: {
  (options?: { module_or_path: string | Promise<Response> }): Promise<unknown>;
  answer(request: string): string;
  qr_code(text: string): string | undefined;
  read_paste(request: string): string | undefined;
};
