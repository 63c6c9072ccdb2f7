package brassatlas.web.play;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.heading;
import static brassatlas.web.dom.Html.link;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.part;
import static brassatlas.web.dom.Html.span;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.Services;
import brassatlas.app.live.LiveBoard;
import brassatlas.app.play.EmbeddedBoard;
import brassatlas.app.play.Opening;
import brassatlas.app.play.PlayDialog;
import brassatlas.app.play.PlayPresenter;
import brassatlas.input.Key;
import brassatlas.text.DealWords;
import brassatlas.text.FinishWords;
import brassatlas.text.PlayWords;
import brassatlas.text.PublishWords;
import brassatlas.text.RecordWords;
import brassatlas.text.ShellWords;
import brassatlas.web.board.BoardNodes;
import brassatlas.web.board.BoardPointers;
import brassatlas.web.dom.Node;
import brassatlas.web.shell.Screen;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Icon;
import brassatlas.web.ui.Pages;
import org.jspecify.annotations.Nullable;

/** Draws an {@link EmbeddedBoard}: the play screen's layout, with no way out of it but links that open a new tab. */
public final class EmbedScreen implements Screen {
    private final Services services;
    private final EmbeddedBoard board;
    private @Nullable PlayLayout layout;

    public EmbedScreen(Services services, EmbeddedBoard board) {
        this.services = services;
        this.board = board;
    }

    @Override
    public String title() {
        return board.play()
                .map(play -> PlayWords.title(
                        play.liveBoard().origin(),
                        play.liveBoard().proved().puzzle().game()))
                .orElse(translated(ShellWords.NAME));
    }

    @Override
    public Node view() {
        board.catchUp();
        Opening opening = board.opening();
        if (opening instanceof Opening.Open open) {
            return layout(open.play());
        } else if (opening instanceof Opening.Unplayable unplayable) {
            return notice(Pages.alert(unplayable.reason()));
        } else if (opening instanceof Opening.Refused refused) {
            // A sandbox can keep a daily out for good, so trying again is not the only way on.
            return refused.mayPass()
                    ? notice(
                            Pages.alert(refused.reason()),
                            Controls.tryAgain(board::start),
                            link("button plain", board.route(), translated(PublishWords.IN_NEW_TAB)))
                    : notice(Pages.alert(refused.reason()));
        }
        return notice(Pages.waiting(((Opening.Waiting) opening).message()));
    }

    @Override
    public void back() {
        board.play().ifPresent(PlayPresenter::escape);
    }

    @Override
    public boolean onKey(Key key) {
        // Away from the board, the arrows scroll the page around it.
        if (key.direction().isPresent() && !BoardNodes.hasFocus()) {
            return false;
        }
        return board.play()
                .map(play -> play.keys().key(key, BoardNodes.hasFocus()))
                .orElse(false);
    }

    @Override
    public void onPageEvent(PageEvent event) {
        board.play().ifPresent(play -> {
            switch (event) {
                case HIDDEN -> play.pageHidden();
                case SHOWN -> play.liveBoard().pageShown();
                case STORAGE_CHANGED -> play.liveBoard().storageChanged();
                case BLURRED, RESIZED -> play.input().cancelStroke();
                case PRINTING, PRINTED, LANGUAGE_CHANGED -> {}
            }
        });
    }

    private Node notice(Node... content) {
        return element("main", "embed-notice", element("h1", "unseen", title())).add(content);
    }

    private Node layout(PlayPresenter play) {
        LiveBoard liveBoard = play.liveBoard();
        int size = liveBoard.board().size();
        boolean solved = liveBoard.state() == LiveBoard.State.SOLVED;
        Node layout = div(
                PadNodes.layoutClasses(size) + " in-play",
                bar(play),
                layoutOf(play).stage(),
                solved ? finish(play) : part(new PanelNodes(play)::view),
                when(!solved, layoutOf(play)::controls));
        Node main = element("main", "play", layout, new PlayDialogs(play, services.settings()).essential());
        return BoardPointers.listen(main, size, play::pointer);
    }

    private Node bar(PlayPresenter play) {
        LiveBoard liveBoard = play.liveBoard();
        String level =
                DealWords.level(liveBoard.proved().puzzle(), liveBoard.proved().level());
        Node subtitle =
                element("p", "subtitle", span("", level + " · "), link("", board.route(), translated(ShellWords.NAME)));
        return element(
                "header",
                "bar",
                div("titles", heading(1, title()), subtitle),
                ClockNode.of(play),
                layoutOf(play).showAll(),
                when(
                        liveBoard.state() == LiveBoard.State.PLAYING,
                        () -> Controls.iconButton(
                                Icon.RESTART, translated(PlayWords.RESTART), () -> play.open(PlayDialog.RESTART))));
    }

    private PlayLayout layoutOf(PlayPresenter play) {
        if (layout == null || !layout.play().equals(play)) {
            layout = PlayLayout.of(play, services.settings());
        }
        return layout;
    }

    private static Node finish(PlayPresenter play) {
        return div(
                "embed-finish",
                heading(2, translated(FinishWords.SOLVED)),
                paragraph("", RecordWords.time(play.liveBoard().attempt().millis())),
                button("button", play::playAgain, translated(PlayWords.PLAY_AGAIN)));
    }
}
