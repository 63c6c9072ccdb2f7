// Starts the bundle that this worker is named after: as WebAssembly GC, or as JavaScript where the browser or the
// host's policy does not allow that.
const bundle = self.name || "engine";
const startJavaScript = () => importScripts(bundle + ".js");
try {
  // Both probes throw before anything is downloaded in vain. The module declares one empty struct type.
  new Function("");
  new WebAssembly.Module(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 3, 1, 95, 0]));
  importScripts("wasm-runtime.js");
  // A failure inside a promise would never reach the page, so the fallback starts in a task of its own.
  TeaVM.wasmGC.load(bundle + ".wasm").then(engine => engine.exports.main([])).catch(() => setTimeout(startJavaScript));
} catch {
  startJavaScript();
}
