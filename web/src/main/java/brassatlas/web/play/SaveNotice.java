package brassatlas.web.play;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.text;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.play.PlayPresenter;
import brassatlas.store.SaveStatus;
import brassatlas.text.SaveWords;
import brassatlas.web.dom.Node;

/** Tells the player that this board is not being saved, and what can be done about it. */
final class SaveNotice {
    private SaveNotice() {}

    static Node of(PlayPresenter play) {
        SaveStatus status = play.liveBoard().saveStatus();
        if (status == SaveStatus.DENIED && play.host() instanceof EmbedHost) {
            // Browsers often deny a frame storage, which a reader cannot mend, so this is no alarm.
            return paragraph("quiet", translated(SaveWords.EMBED_UNSAVED));
        }
        boolean blocked = status == SaveStatus.DAMAGED || status == SaveStatus.NEWER;
        return when(
                status != SaveStatus.SAVED,
                () -> element(
                                "p",
                                "alert",
                                text(SaveWords.notSaved(status) + " "),
                                button("", play::download, translated(SaveWords.DOWNLOAD)),
                                when(
                                        blocked,
                                        () -> button(
                                                "",
                                                play.liveBoard()::replaceUnreadableSave,
                                                translated(SaveWords.REPLACE_UNREADABLE))))
                        .role("alert"));
    }
}
