// Defines screenIsReady(): whether the screen of the current address is drawn and has finished loading.
() => {
  // The address changes a moment before the page hears of it, and until then the old screen is on show.
  let unheard = false;
  window.navigation?.addEventListener('navigate', event => unheard ||= event.hashChange);
  addEventListener('hashchange', () => unheard = false);

  let downloads = 0;
  const realFetch = fetch;
  window.fetch = (...request) => {
    downloads++;
    const response = realFetch(...request);
    response.then(whole => whole.clone().blob()).catch(() => {}).finally(() => downloads--);
    return response;
  };

  const has = selector => !!document.querySelector(selector);
  window.screenIsReady = () => !has('#app')
      || has('#splash [role=alert]:not([hidden])')
      || (!unheard && !downloads && has('#app main') && !has('.empty-state.waiting'));
}
