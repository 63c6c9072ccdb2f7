// Makes crypto.getRandomValues repeat from run to run. A tab's name outlives a reload, so it counts the loads, and no
// two loads draw the same numbers.
seed => {
  window.name = (Number(window.name) || 0) + 1;
  let state = seed ^ Math.imul(window.name, 0x2545f491);
  crypto.getRandomValues = array => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    for (let i = 0; i < bytes.length; i++) {
      // SplitMix32.
      state = (state + 0x9e3779b9) | 0;
      const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
      bytes[i] = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97) >>> 24;
    }
    return array;
  };
}
