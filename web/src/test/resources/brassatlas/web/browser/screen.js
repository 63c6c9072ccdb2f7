// Defines isDownloading(), and screenIsReady(): whether the screen of the current address is drawn and has finished
// loading.
() => {
  // The address changes a moment before the page hears of it, and until then the old screen is on show.
  let unheard = false;
  window.navigation?.addEventListener('navigate', event => unheard ||= event.hashChange);
  addEventListener('hashchange', () => unheard = false);

  // The page goes back by itself once a dialog has closed, and another step taken meanwhile would start from either entry.
  let goingBack = false;
  const realGo = history.go.bind(history);
  history.go = steps => {
    goingBack = true;
    realGo(steps);
  };
  addEventListener('popstate', () => goingBack = false);
  window.historyIsStill = () => !goingBack;

  let downloads = 0;
  const realFetch = fetch;
  window.fetch = (...request) => {
    downloads++;
    const response = realFetch(...request);
    response.then(whole => whole.clone().blob()).catch(() => {}).finally(() => downloads--);
    return response;
  };
  addEventListener('DOMContentLoaded', () => document.head && new MutationObserver(changes => {
    for (const file of changes.flatMap(change => [...change.addedNodes])) {
      if (file.matches?.('script[src], link[rel=stylesheet]')) {
        downloads++;
        ['load', 'error'].forEach(end => file.addEventListener(end, () => downloads--));
      }
    }
  }).observe(document.head, {childList: true}));
  window.isDownloading = () => downloads > 0;

  const has = selector => !!document.querySelector(selector);
  window.screenIsReady = () => !has('#app')
      || has('#splash [role=alert]:not([hidden])')
      || (!unheard && !goingBack && !downloads && has('#app main') && !has('.empty-state.waiting'));
}
