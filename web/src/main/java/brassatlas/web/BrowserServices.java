package brassatlas.web;

import brassatlas.app.Services;
import brassatlas.store.Library;
import brassatlas.store.legacy.Migration;
import brassatlas.text.SaveWords;
import brassatlas.web.dom.Dom;
import brassatlas.web.platform.BrowserStorage;
import brassatlas.web.platform.BrowserTime;
import brassatlas.web.platform.SiteFiles;
import brassatlas.web.platform.WorkerEngine;
import brassatlas.web.shell.BrowserHost;
import brassatlas.web.shell.Shell;
import java.util.List;
import java.util.function.Consumer;

/** Wires the ports of the page to the browser. */
final class BrowserServices {
    private BrowserServices() {}

    static Services of(Shell shell) {
        Library library = Migration.open(new BrowserStorage(), new BrowserTime());
        library.onRefusal(status -> shell.messages().toast(SaveWords.notSaved(status)));
        for (String chance : List.of("storage", "focus", "blur", "pagehide")) {
            Dom.window().addEventListener(chance, event -> {
                if (library.holdsAnything()) {
                    library.storeHeld();
                    shell.redraw();
                }
            });
        }
        return new Services(new BrowserHost(shell), WorkerEngine.onDemand(), library, BrowserServices::fetchPublished);
    }

    static void fetchPublished(String path, Consumer<String> onText, Runnable onFailure) {
        SiteFiles.fetchText("charts/" + path, onText, onFailure);
    }
}
