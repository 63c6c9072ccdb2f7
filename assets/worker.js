// Starts the bundle that this worker is named after: as WebAssembly GC, or as JavaScript where the browser or the
// host's policy does not allow that. A query marks a new try after a failure, which takes the way with fewer files.
const bundle = self.name || "engine";
const startJavaScript = () => importScripts(bundle + ".js" + location.search);

// Asked before anything is downloaded in vain. The runtime makes functions from text, and the module has the two
// newest things that ours use: a struct type, and try_table.
function canRunWebAssembly() {
  try {
    new Function("");
    return WebAssembly.validate(new Uint8Array(
      [0, 97, 115, 109, 1, 0, 0, 0, 1, 6, 2, 95, 0, 96, 0, 0, 3, 2, 1, 1, 10, 8, 1, 6, 0, 31, 64, 0, 11, 11]));
  } catch {
    return false;
  }
}

async function startWebAssembly() {
  importScripts("wasm-runtime.js");
  (await TeaVM.wasmGC.load(bundle + ".wasm")).exports.main([]);
}

if (location.search || !canRunWebAssembly()) {
  startJavaScript();
} else {
  // A failure inside a promise would never reach the page, so the fallback starts in a task of its own.
  startWebAssembly().catch(() => setTimeout(startJavaScript));
}
