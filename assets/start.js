// Says why when the game or the embed cannot start. It is ES5 and lies outside the build's folder, so that it runs
// where they do not.
(function () {
  var PATIENCE_MILLIS = 20000;
  var CHARTS = 160;
  var CHARTS_PER_FILE = 10;
  var byId = document.getElementById.bind(document);

  function say(id) {
    ["too-old", "not-loaded"].forEach(function (each) { byId(each).hidden = each !== id; });
    byId("splash").hidden = !id;
    byId("app").hidden = !!id;
  }

  function isRecent() {
    return window.BigInt64Array && window.WeakRef && window.CSS && CSS.supports("aspect-ratio", "1");
  }

  function hasStarted() {
    return self["started page.js"] || self["started embed.js"];
  }

  function judge() {
    var styled = getComputedStyle(document.documentElement).getPropertyValue("--page");
    say(!isRecent() ? "too-old" : styled && hasStarted() ? "" : "not-loaded");
  }

  // The browser may have cached a host's error page for good, under the name of a file.
  function tryAgain() {
    say("opening");
    var fresh = [byId("page-script").src, byId("page-styles").href].map(function (url) {
      return fetch(url, {cache: "reload"}).then(function (response) { return response.blob(); });
    });
    var patience = new Promise(function (end) { setTimeout(end, PATIENCE_MILLIS); });
    Promise.race([Promise.allSettled(fresh), patience]).then(function () { location.reload(); });
  }

  function watch() {
    if (!byId("try-again")) {
      return setTimeout(watch, 10);
    }
    if (/index\.html$/.test(location.pathname)) {
      byId("manifest").href = "index.webmanifest";
    }
    if (byId("manifest")) {
      preload();
    }
    translate();
    byId("try-again").onclick = tryAgain;
    if (document.readyState === "complete" || hasStarted() || !isRecent()) {
      return judge();
    }
    var timer = setTimeout(function () {
      // Nothing is painted while a style sheet is awaited, unless it is for another medium.
      var styles = byId("page-styles");
      if (!styles.sheet) {
        styles.media = "print";
        styles.onload = function () { styles.media = "all"; judge(); };
      }
      judge();
    }, PATIENCE_MILLIS);
    function settle() {
      clearTimeout(timer);
      judge();
    }
    document.addEventListener("DOMContentLoaded", settle);
    addEventListener("load", settle);
  }

  // What the first screen needs downloads beside the page's own script, rather than after it.
  function preload() {
    var build = byId("page-script").src.replace(/page\.js$/, "");
    var chart = /^#\/mathrax\/(\d+)$/.exec(location.hash);
    var files = [];
    if (chart) {
      files = [build + "play.js", "charts/atlas/index.txt"];
      if (chart[1] >= 1 && chart[1] <= CHARTS) {
        files.push("charts/atlas/deductions-" + String(1000 + +chart[1] - (chart[1] - 1) % CHARTS_PER_FILE).slice(1) + ".txt");
      }
    } else if (/^#\/(calcudoku|sealed|play\/|daily\/)/.test(location.hash)) {
      files = [build + "play.js", build + "requests.js"];
    } else if (/^(#\/?(mathrax)?)?$/.test(location.hash)) {
      files = [build + "home.js", build + "home.css"];
    }
    files.forEach(function (file) {
      var link = document.createElement("link");
      link.rel = "preload";
      link.as = {js: "script", css: "style", txt: "fetch"}[file.split(".").pop()];
      link.crossOrigin = link.as === "fetch" ? "" : null;
      link.href = file;
      document.head.appendChild(link);
    });
  }

  // The words are fetched at once, since after a failure the network may be gone.
  function translate() {
    var chosen = /[?&]lang=(\w\w)\b/.exec(location.search.toLowerCase());
    try {
      chosen = chosen || /language-(\w\w)/.exec(localStorage.getItem("brass:document:settings"));
    } catch (denied) {}
    if (chosen && chosen[1] !== "en") {
      var words = document.createElement("script");
      words.src = byId("page-script").src.replace(/\w+\.js$/, "words/" + chosen[1] + "/start.js");
      document.head.appendChild(words);
    }
  }

  // Without the unit dvh, 100vh would reach under a phone's toolbar.
  function measure() {
    document.documentElement.style.setProperty("--dvh", innerHeight / 100 + "px");
  }

  if (isRecent() && !CSS.supports("height", "1dvh")) {
    addEventListener("resize", measure);
    measure();
  }
  watch();
})();
