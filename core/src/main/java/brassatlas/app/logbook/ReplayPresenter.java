package brassatlas.app.logbook;

import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.app.Services;
import brassatlas.app.Walkthrough;
import brassatlas.app.play.SolveReview;
import brassatlas.drawing.BoardLayout;
import brassatlas.drawing.BoardView;
import brassatlas.drawing.Tone;
import brassatlas.game.Board;
import brassatlas.game.Moment;
import brassatlas.proof.Hint;
import brassatlas.puzzle.Signs;
import brassatlas.store.Recording;
import brassatlas.store.Recordings;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** The replay of one solve, and its review: the moments worth a second look, each with the easiest step that was open. */
public final class ReplayPresenter {
    private static final int NONE = -1;

    private final Services services;
    private final Recording recording;
    private final Playback playback;
    private final boolean openedAsReview;

    private final List<Moment> moments;
    private final SolveReview review;
    private final BoardLayout layout;

    private int chosen = NONE;
    private @Nullable Walkthrough walk;

    private ReplayPresenter(Services services, Recording recording, boolean openedAsReview) {
        this.services = services;
        this.openedAsReview = openedAsReview;
        this.recording = recording;
        playback = new Playback(services.host(), recording);
        review = new SolveReview(services, recording);
        moments = review.pace().moments();
        layout = BoardView.layoutOf(recording.puzzle(), services.settings().signs());
    }

    /** A review opens at its chief moment, if it has one; otherwise the solve plays. Empty without such a recording. */
    public static Optional<ReplayPresenter> at(Services services, Route route) {
        Recordings recordings = services.library().recordings();
        String name = route.detail().replace(Route.LATEST, "");
        Optional<Recording> latest = name.equals(route.detail()) ? Optional.empty() : recordings.latest(name);
        return latest.or(() -> recordings.find(name)).map(recording -> {
            ReplayPresenter presenter = new ReplayPresenter(services, recording, route.place() == Place.REVIEW);
            presenter.start();
            return presenter;
        });
    }

    public boolean isReview() {
        return openedAsReview || chosen != NONE;
    }

    public Recording recording() {
        return recording;
    }

    public Playback playback() {
        return playback;
    }

    public List<Moment> moments() {
        return moments;
    }

    public Signs signs() {
        return services.settings().signs();
    }

    public SolveReview review() {
        return review;
    }

    /** The place among the moments of the one being looked at. */
    public OptionalInt chosen() {
        return chosen == NONE ? OptionalInt.empty() : OptionalInt.of(chosen);
    }

    public void choose(int index) {
        seek(moments.get(index).step());
        chosen = index;
        services.host().remember(String.valueOf(index));
        review.cancel();
    }

    /** The pages of the chosen moment's easiest step, once the engine has found it. */
    public Optional<Walkthrough> walk() {
        Optional<Hint> easiest = chosen == NONE ? Optional.empty() : review.easiest(moments.get(chosen));
        if (easiest.isPresent() && walk == null) {
            walk = new Walkthrough(
                    services.host(), recording.puzzle(), easiest.get().steps());
        } else if (easiest.isPresent() && walk != null) {
            // After a change of language the review has asked for it again.
            walk.reword(easiest.get().steps());
        }
        return easiest.isEmpty() ? Optional.empty() : Optional.ofNullable(walk);
    }

    /** Leaves a Why, or else the moment, and tells whether either was open. */
    public boolean back() {
        return (walk != null && walk.closeWhy()) || closeMoment();
    }

    public void seek(int step) {
        closeMoment();
        playback.seek(step);
    }

    public void togglePlaying() {
        closeMoment();
        playback.toggle();
    }

    /** Returns whether one was open. */
    public boolean closeMoment() {
        boolean open = chosen != NONE;
        if (open) {
            services.host().remember("");
        }
        chosen = NONE;
        walk = null;
        return open;
    }

    public boolean showsHeat() {
        return chosen == NONE && playback.isAtEnd() && review.pace().hasHeat();
    }

    /** The board as the player saw it: at the chosen moment, or else at the replay's frame. */
    public BoardView board() {
        Board board =
                chosen == NONE ? playback.frame().board() : moments.get(chosen).board();
        List<Integer> wrong = board.wrongEntries(recording.answer());
        BoardView view = new BoardView(layout, recording.puzzle().givens())
                .contents(board)
                .tone(wrong, Tone.WRONG);
        if (chosen != NONE) {
            walk().ifPresent(pages -> view.explain(pages.step()));
            return view.tone(moments.get(chosen).cell(), Tone.CURSOR);
        }

        return playback.isAtEnd() ? review.shade(view) : view.tone(playback.changed(), Tone.FOCUS);
    }

    public void leave() {
        review.cancel();
    }

    /** Back from a moment's drills returns to that moment. */
    private void start() {
        for (int index = 0; index < moments.size(); index++) {
            if (services.host().remembered().equals(String.valueOf(index))) {
                choose(index);
                return;
            }
        }
        review.pace()
                .chief()
                .filter(chief -> openedAsReview)
                .ifPresentOrElse(chief -> choose(moments.indexOf(chief)), playback::toggle);
    }
}
