package brassatlas.web.play;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.link;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.app.Services;
import brassatlas.app.live.LiveBoard;
import brassatlas.app.play.Assignment;
import brassatlas.app.play.BoardSupply;
import brassatlas.app.play.Opener;
import brassatlas.app.play.Opening;
import brassatlas.app.play.Panel;
import brassatlas.app.play.PlayPresenter;
import brassatlas.input.ControllerButton;
import brassatlas.input.Key;
import brassatlas.text.CalendarWords;
import brassatlas.text.OpeningWords;
import brassatlas.text.PlayWords;
import brassatlas.text.ShellWords;
import brassatlas.web.board.BoardNodes;
import brassatlas.web.dom.Dom;
import brassatlas.web.dom.DomElement;
import brassatlas.web.dom.Node;
import brassatlas.web.shell.Address;
import brassatlas.web.shell.Screen;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Pages;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Every route that names a board: the wait, then a refusal or the board in play. */
public final class BoardScreen implements Screen {
    private final Services services;
    private final Opener opener;
    private final Consumer<Opener> start;
    private final boolean daily;
    private @Nullable PlayLayout layout;
    private boolean printing;

    /** {@code start} is given, so that a chart downloads without the ways to open other boards. */
    public BoardScreen(Services services, BoardSupply supply, Route route, Consumer<Opener> start) {
        this.services = services;
        this.opener = new Opener(services, supply, route);
        this.daily = route.place() == Place.DAILY;
        opener.setInView(!Dom.isHidden());
        this.start = start;
        start.accept(opener);
    }

    @Override
    public String title() {
        return play().map(play -> play.assignment()
                        .map(Assignment::title)
                        .orElse(PlayWords.title(
                                play.liveBoard().origin(),
                                play.liveBoard().proved().puzzle().game())))
                .orElse(translated(ShellWords.NAME));
    }

    @Override
    public Node view() {
        Opening opening = opener.opening();
        WakeLock.keep(
                opening instanceof Opening.Open open && open.play().liveBoard().state() == LiveBoard.State.PLAYING);
        if (opening instanceof Opening.Open open) {
            return layoutOf(open.play()).view(title(), printing);
        }
        if (opening instanceof Opening.Unplayable unplayable) {
            Node mend = link("button primary", Route.workshop(unplayable.puzzle()), translated(OpeningWords.MEND));
            return Pages.failure(translated(OpeningWords.UNPLAYABLE_TITLE), unplayable.reason(), this::back, mend);
        }
        if (opening instanceof Opening.Refused refused) {
            return Pages.failure(refused.title(), refused.reason(), this::back, remedy(refused));
        }
        return Pages.waitingPage(title(), ((Opening.Waiting) opening).message(), Controls.cancel(this::back));
    }

    @Override
    public void back() {
        play().ifPresentOrElse(PlayPresenter::escape, () -> services.host().back(Place.HOME.route()));
    }

    @Override
    public boolean onKey(Key key) {
        boolean used = play().isPresent() && play().get().keys().key(key, BoardNodes.hasFocus());
        if (used && key.direction().isPresent()) {
            BoardNodes.focusCursor();
        }
        return used;
    }

    @Override
    public boolean onController(ControllerButton button) {
        WakeLock.noteInput();
        if (button == ControllerButton.RIGHT_STICK) {
            jumpBetweenBoardAndPanel();
        }
        return play().isPresent() && play().get().keys().controller(button, BoardNodes.hasFocus());
    }

    @Override
    public void onPageEvent(PageEvent event) {
        if (event == PageEvent.LANGUAGE_CHANGED
                && opener.opening() instanceof Opening.Refused refused
                && refused.cause() == Opening.Cause.UNREADABLE) {
            // The engine words this refusal, so it is asked again.
            start.accept(opener);
        }
        if (event == PageEvent.HIDDEN || event == PageEvent.SHOWN) {
            opener.setInView(event == PageEvent.SHOWN);
        }
        play().ifPresent(play -> {
            switch (event) {
                case HIDDEN -> play.pageHidden();
                case SHOWN -> play.liveBoard().pageShown();
                case STORAGE_CHANGED -> play.liveBoard().storageChanged();
                case BLURRED, RESIZED -> play.input().cancelStroke();
                case LANGUAGE_CHANGED -> {
                    if (play.panels().opened() instanceof Panel.Hinting hinting) {
                        services.host().whenDownloaded(hinting.flow()::reword);
                    }
                }
                case PRINTING, PRINTED -> printing = event == PageEvent.PRINTING;
            }
        });
    }

    @Override
    public void leave() {
        WakeLock.keep(false);
        opener.leave(Address.current());
    }

    /** Walking to the panel by the D-pad would take the cursor off the clue that the panel is about. */
    private static void jumpBetweenBoardAndPanel() {
        DomElement first = Dom.root().querySelector(".listing .chip, .panel:not(.listing) .button");
        if (first != null && BoardNodes.hasFocus()) {
            first.focus();
        } else {
            BoardNodes.focusCursor();
        }
    }

    private PlayLayout layoutOf(PlayPresenter play) {
        if (layout == null || !layout.play().equals(play)) {
            layout = PlayLayout.of(play, services.settings());
        }
        return layout;
    }

    private Node remedy(Opening.Refused refused) {
        return refused.mayPass()
                ? Controls.tryAgain(() -> start.accept(opener))
                : when(daily, () -> link("button primary", Place.ARCHIVE.route(), translated(CalendarWords.TITLE)));
    }

    private Optional<PlayPresenter> play() {
        return opener.opening() instanceof Opening.Open open ? Optional.of(open.play()) : Optional.empty();
    }
}
