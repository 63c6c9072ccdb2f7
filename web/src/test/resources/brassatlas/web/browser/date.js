// Moves the page's date by so many milliseconds. Playwright's clock would replace the timers and frames as well.
shift => {
  const realNow = Date.now;
  const shifted = new Proxy(Date, {construct: (date, parts) => new date(...(parts.length ? parts : [date.now()]))});
  // Where a test does put Playwright's clock in its place, that clock needs the real time from this one.
  Date.now = () => realNow() + (window.Date === shifted ? shift : 0);
  window.Date = shifted;
}
