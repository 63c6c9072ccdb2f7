// Moves the page's date by so many milliseconds. Playwright's clock would replace the timers and frames as well.
shift => {
  const realNow = Date.now;
  Date.now = () => realNow() + shift;
  window.Date = new Proxy(Date, {construct: (date, parts) => new date(...(parts.length ? parts : [date.now()]))});
}
