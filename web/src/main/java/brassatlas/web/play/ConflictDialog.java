package brassatlas.web.play;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.cached;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.heading;
import static brassatlas.web.dom.Html.paragraph;

import brassatlas.app.Host;
import brassatlas.drawing.BoardView;
import brassatlas.drawing.Tone;
import brassatlas.game.Board;
import brassatlas.store.Conflict;
import brassatlas.text.SaveWords;
import brassatlas.web.board.BoardNodes;
import brassatlas.web.dom.Node;
import brassatlas.web.platform.BrowserTime;
import brassatlas.web.ui.Dialogs;
import java.util.List;
import java.util.function.Consumer;

/** Shows two copies of a board side by side, for the player to keep one. */
public final class ConflictDialog {
    private ConflictDialog() {}

    /** {@code here} and {@code other} name the copies. {@code resolve} is told whether the copy here is the one to keep. */
    public static Node of(
            String title,
            Conflict conflict,
            String here,
            String other,
            Host host,
            Consumer<Boolean> resolve,
            Runnable onClose,
            Node below) {
        return Dialogs.of(
                title,
                onClose,
                paragraph("copies-board", SaveWords.board(conflict.here())),
                paragraph("", SaveWords.conflict(conflict)),
                div(
                        "copies",
                        side(here, conflict, conflict.here(), host, () -> resolve.accept(true)),
                        side(other, conflict, conflict.other(), host, () -> resolve.accept(false))),
                below);
    }

    private static Node side(String name, Conflict conflict, Conflict.Side side, Host host, Runnable keep) {
        Board board = side.board();
        long played = side.save().written();
        return div(
                "stack",
                heading(3, name),
                cached(
                        List.of(conflict.here().board(), conflict.other().board()),
                        () -> BoardNodes.still(
                                BoardView.of(board.puzzle()).contents(board).tone(conflict.differences(), Tone.FOCUS),
                                name)),
                div(
                        "quiet",
                        paragraph(
                                "",
                                SaveWords.progress(board.puzzle(), board.digits(), board.isSolved(), side.millis())),
                        paragraph(
                                "",
                                SaveWords.lastPlayed(
                                        BrowserTime.dayAt(played), BrowserTime.minuteAt(played), BrowserTime.dayNow())),
                        paragraph("", SaveWords.mistakes(side.save().attempt()))),
                button("button primary", keep, translated(SaveWords.KEEP))
                        .named(SaveWords.keep(name))
                        .flag("disabled", !side.canBeKept()),
                button("button", () -> host.download(side.download()), translated(SaveWords.DOWNLOAD_COPY))
                        .named(SaveWords.download(name)));
    }
}
