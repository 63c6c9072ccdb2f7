package brassatlas.web.shell;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.store.Library;
import brassatlas.text.InstallWords;
import brassatlas.web.dom.Dom;
import brassatlas.web.dom.Node;
import brassatlas.web.dom.ViewRoot;
import brassatlas.web.platform.SiteFiles;
import brassatlas.web.ui.Dialogs;

/** Where a deploy has deleted the files that this page still needs, only a reload can help. This offers it. */
public final class ReplacedBuildDialog {
    private final Library library;
    private final ViewRoot root = new ViewRoot(Dom.body(), this::view);
    private boolean open;

    private ReplacedBuildDialog(Library library) {
        this.library = library;
    }

    public static void watch(Library library) {
        ReplacedBuildDialog dialog = new ReplacedBuildDialog(library);
        SiteFiles.whenReplaced(() -> {
            dialog.open = true;
            dialog.root.redraw();
        });
    }

    private Node view() {
        return when(
                open,
                () -> Dialogs.of(
                        translated(InstallWords.REPLACED_TITLE),
                        () -> open = false,
                        paragraph("", translated(InstallWords.REPLACED)),
                        isAllSaved() ? offer() : paragraph("alert", translated(InstallWords.UPDATE_WOULD_LOSE))));
    }

    private Node offer() {
        Route route = Route.parse(Dom.hash());
        return div(
                "stack",
                when(
                        route.place() == Place.MATHRAX && route.isBoard(),
                        () -> paragraph("", translated(InstallWords.UPDATE_INTERRUPTS))),
                div("actions", button("button primary", this::update, translated(InstallWords.UPDATE))));
    }

    private void update() {
        if (isAllSaved()) {
            Updates.accept();
        }
    }

    private boolean isAllSaved() {
        library.storeHeld();
        return !library.holdsAnything();
    }
}
