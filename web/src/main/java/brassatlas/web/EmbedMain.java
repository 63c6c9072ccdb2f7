package brassatlas.web;

import brassatlas.app.Services;
import brassatlas.app.play.EmbeddedBoard;
import brassatlas.app.play.WaitingTime;
import brassatlas.store.Library;
import brassatlas.text.Language;
import brassatlas.web.dom.Dom;
import brassatlas.web.dom.Taps;
import brassatlas.web.platform.BrowserTime;
import brassatlas.web.platform.EmbedStorage;
import brassatlas.web.platform.Iframe;
import brassatlas.web.platform.SiteFiles;
import brassatlas.web.platform.WorkerEngine;
import brassatlas.web.play.EmbedHost;
import brassatlas.web.play.EmbedScreen;
import brassatlas.web.shell.ReplacedBuildDialog;
import brassatlas.web.shell.Shell;
import brassatlas.web.ui.PageLanguage;

/** The program of {@code embed.html}: one board, within another site's page. */
public final class EmbedMain {
    private final Shell shell = new Shell();
    private final WaitingTime time = new WaitingTime(new BrowserTime());
    private final Services services = new Services(
            new EmbedHost(shell),
            new WorkerEngine(),
            new Library(new EmbedStorage(), time),
            BrowserServices::fetchPublished);
    private EmbeddedBoard board = namedBoard();

    private EmbedMain() {}

    public static void main(String[] args) {
        SiteFiles.runAlone("embed");
        Iframe.followTheme();
        Iframe.setPolicy();
        Taps.watch();
        Language language = PageLanguage.inAddress().orElse(Language.ENGLISH);
        SiteFiles.loadWords(language, loaded -> {
            if (loaded) {
                PageLanguage.use(language);
            }
            new EmbedMain().start();
        });
    }

    private void start() {
        Iframe.onInput(() -> board.touch());
        ReplacedBuildDialog.watch(services.library());
        Dom.window().addEventListener("hashchange", event -> followAddress());
        shell.startWith(new EmbedScreen(services, board));
        board.start();
    }

    /** Without a reload, which would drop a board that storage has refused. */
    private void followAddress() {
        board.leave();
        board = namedBoard();
        shell.show(new EmbedScreen(services, board));
        board.start();
    }

    private EmbeddedBoard namedBoard() {
        return new EmbeddedBoard(services, time, Dom.hash(), Iframe::reportSolved);
    }
}
