// Starts the engine as WebAssembly GC, or as JavaScript where the browser or the host's policy does not allow that.
const startJavaScript = () => importScripts("engine.js");
try {
  // Both probes throw before anything is downloaded in vain. The module declares one empty struct type.
  new Function("");
  new WebAssembly.Module(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 3, 1, 95, 0]));
  importScripts("wasm-runtime.js");
  TeaVM.wasmGC.load("engine.wasm").then(engine => engine.exports.main([])).catch(startJavaScript);
} catch {
  startJavaScript();
}
