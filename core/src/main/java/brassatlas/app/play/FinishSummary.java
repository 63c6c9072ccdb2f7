package brassatlas.app.play;

import static brassatlas.text.Message.translated;

import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.app.Services;
import brassatlas.app.live.LiveBoard;
import brassatlas.drawing.BoardView;
import brassatlas.game.Attempt;
import brassatlas.game.Comparison;
import brassatlas.game.DailySeries;
import brassatlas.game.Day;
import brassatlas.game.Finish;
import brassatlas.game.Moment;
import brassatlas.game.Origin;
import brassatlas.game.Pace;
import brassatlas.game.Standing;
import brassatlas.proof.Hint;
import brassatlas.puzzle.Puzzle;
import brassatlas.store.ActivityLog;
import brassatlas.store.Library;
import brassatlas.store.Recording;
import brassatlas.store.Streak;
import brassatlas.text.DateWords;
import brassatlas.text.FinishWords;
import brassatlas.text.ResultWords;
import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** What is shown of one finish. It is worked out once, when the finish first shows. */
public final class FinishSummary {
    private final Services services;
    private final LiveBoard liveBoard;
    private final @Nullable Recording recording;
    private final @Nullable Pace pace;
    private final EasiestSteps easiest;
    private final @Nullable Comparison comparison;
    private final @Nullable Streak streak;
    private final @Nullable DailySeries nextDaily;
    private boolean offersActivity;

    public FinishSummary(Services services, LiveBoard liveBoard) {
        this.services = services;
        this.liveBoard = liveBoard;
        Library library = services.library();
        recording = liveBoard.recording().orElse(null);
        pace = recording == null ? null : recording.pace();
        easiest = new EasiestSteps(
                services,
                chief().map(List::of).orElse(List.of()),
                liveBoard.proved().answer());
        easiest.ask(0);
        comparison = compare(library, liveBoard);
        boolean daily = liveBoard.origin() instanceof Origin.Daily;
        streak = daily ? Streak.of(library, DateWords.firstWeekday()) : null;
        nextDaily = liveBoard.origin() instanceof Origin.Daily played ? nextDaily(library, played.series()) : null;
        offersActivity = liveBoard.isFirstFinish() && library.activity().takeOffer();
    }

    /** Empty where the finish was assisted. */
    public Optional<Comparison> comparison() {
        return Optional.ofNullable(comparison);
    }

    public boolean hasHeat() {
        return pace != null && pace.hasHeat();
    }

    /** Shades the cells by how long they took. */
    public BoardView shade(BoardView view) {
        for (int cell = 0; pace != null && cell < view.size() * view.size(); cell++) {
            view.heat(cell, pace.heat(cell));
        }
        return view;
    }

    /** The moment that the review opens at. */
    public Optional<Moment> chief() {
        return pace == null ? Optional.empty() : pace.chief();
    }

    /** The easiest step at that moment, once the engine has found it. */
    public Optional<Hint.Explanation> idea() {
        return chief().flatMap(moment -> easiest.idea(0));
    }

    /** Empty where no log is left. */
    public Optional<Route> replay() {
        return liveBoard.recording().map(found -> Route.latest(Place.REPLAY, found.name()));
    }

    public Optional<Route> review() {
        return liveBoard.recording().map(found -> Route.latest(Place.REVIEW, found.name()));
    }

    /** After a daily. */
    public Optional<Streak> streak() {
        return Optional.ofNullable(streak);
    }

    /** After a daily, one of today's that is still to finish. */
    public Optional<DailySeries> nextDaily() {
        return Optional.ofNullable(nextDaily);
    }

    public void goToDaily(DailySeries series) {
        services.host().redirect(Route.daily(series, services.time().today()));
    }

    public boolean offersActivity() {
        return offersActivity;
    }

    /** Opts in, and counts this board. */
    public void acceptActivity() {
        ActivityLog activity = services.library().activity();
        activity.setOn(true);
        if (recording != null) {
            activity.noteFinish(recording.save(), recording.puzzle());
        }
        offersActivity = false;
        services.host().toast(translated(FinishWords.ACTIVITY_ON));
    }

    /** Sends the time and the shading, but no digit. {@code dayAt} gives the player's date at a reading of the wall clock. */
    public void shareResult(LongFunction<Day> dayAt) {
        Origin origin = liveBoard.origin();
        Puzzle puzzle = liveBoard.proved().puzzle();
        Day finished = recording == null ? null : dayAt.apply(recording.save().written());
        String result = ResultWords.text(origin, liveBoard.proved(), liveBoard.attempt(), finished, pace);
        services.host().shareText(result, Route.of(origin, puzzle));
    }

    private static @Nullable Comparison compare(Library library, LiveBoard liveBoard) {
        Attempt attempt = liveBoard.attempt();
        Finish standing = liveBoard.standingFinish().orElseThrow();
        if (attempt.assisted()) {
            return null;
        }
        return standing.equals(new Finish(attempt.millis(), false)) && liveBoard.standing() != Standing.PRACTICE
                ? Comparison.of(
                        attempt.millis(),
                        library.otherTimes(
                                liveBoard.origin(),
                                liveBoard.proved().puzzle(),
                                liveBoard.proved().level()))
                : new Comparison(Comparison.Kind.PLAYED_BEFORE, standing.millis());
    }

    private static @Nullable DailySeries nextDaily(Library library, DailySeries played) {
        List<DailySeries> all = DailySeries.ALL;
        for (int ahead = 0; ahead < all.size(); ahead++) {
            DailySeries series = all.get((Math.max(0, all.indexOf(played)) + ahead) % all.size());
            if (!library.daily(series, library.time().today()).isFinished()) {
                return series;
            }
        }
        return null;
    }
}
