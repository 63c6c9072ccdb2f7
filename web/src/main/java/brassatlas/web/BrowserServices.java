package brassatlas.web;

import brassatlas.save.Library;
import brassatlas.screen.Services;
import brassatlas.web.dom.Dom;
import brassatlas.web.shell.BrowserHost;
import brassatlas.web.shell.Shell;
import brassatlas.web.site.SiteFiles;
import brassatlas.web.storage.BrowserStorage;
import brassatlas.web.storage.BrowserTime;
import brassatlas.web.worker.LateEngine;
import java.util.List;
import java.util.function.Consumer;

/** Wires the ports of the page to the browser. */
final class BrowserServices {
    private BrowserServices() {}

    static Services of(Shell shell) {
        Library library = new Library(new BrowserStorage(), new BrowserTime());
        for (String chance : List.of("hashchange", "storage", "focus", "blur", "pagehide")) {
            Dom.window().addEventListener(chance, event -> library.storeHeld());
        }
        return new Services(new BrowserHost(shell), new LateEngine(), library, BrowserServices::fetchPublished);
    }

    static void fetchPublished(String path, Consumer<String> onText, Runnable onFailure) {
        SiteFiles.fetchText("charts/" + path, onText, onFailure);
    }
}
