package brassatlas.web.ui;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.nothing;

import brassatlas.text.ShellWords;
import brassatlas.web.dom.Node;
import brassatlas.web.platform.Piece;

/**
 * Keeps a view, and all that only it uses, out of a first visit's download. The {@link Piece#EXTRAS} are fetched at the
 * player's first touch or key, so there is seldom a wait.
 */
public final class Extras {
    private Extras() {}

    public static Node view(Piece.Extra<Node> view) {
        if (Piece.EXTRAS.isLoaded()) {
            return Piece.enterExtras(view);
        } else if (Piece.EXTRAS.hasFailed()) {
            return Pages.notLoaded("button primary", Piece.EXTRAS::load);
        }
        Piece.EXTRAS.load();
        return nothing();
    }

    public static Node dialog(Piece.Extra<Node> dialog, Runnable onClose) {
        return Piece.EXTRAS.hasFailed()
                ? Dialogs.of(translated(ShellWords.NOT_LOADED_TITLE), onClose, view(dialog))
                : view(dialog);
    }
}
