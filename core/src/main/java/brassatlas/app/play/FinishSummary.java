package brassatlas.app.play;

import brassatlas.app.Next;
import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.app.Services;
import brassatlas.app.WhatNext;
import brassatlas.app.live.LiveBoard;
import brassatlas.game.Attempt;
import brassatlas.game.Comparison;
import brassatlas.game.Day;
import brassatlas.game.Finish;
import brassatlas.game.Origin;
import brassatlas.game.Standing;
import brassatlas.puzzle.Puzzle;
import brassatlas.store.Finishes;
import brassatlas.store.Library;
import brassatlas.store.Recording;
import brassatlas.store.Streak;
import brassatlas.text.DateWords;
import brassatlas.text.FinishWords;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What is shown of one finish. It is worked out once, when the finish first shows. */
public final class FinishSummary {
    private final Services services;
    private final LiveBoard liveBoard;
    private final @Nullable Recording recording;
    private final @Nullable SolveReview review;
    private final Race race;
    private final @Nullable Comparison comparison;
    private final @Nullable Streak streak;
    private final WhatNext whatNext;

    public FinishSummary(Services services, LiveBoard liveBoard) {
        this.services = services;
        this.liveBoard = liveBoard;
        Library library = services.library();
        recording = liveBoard.recording().orElse(null);
        review = recording == null ? null : new SolveReview(services, recording);
        race = Race.atFinish(services, liveBoard);
        comparison = compare(library, liveBoard);
        boolean daily = liveBoard.origin() instanceof Origin.Daily;
        streak = daily ? Streak.of(library, DateWords.firstWeekday()) : null;
        whatNext = new WhatNext(services);
    }

    /** Empty where the finish was assisted. */
    public Optional<Comparison> comparison() {
        return Optional.ofNullable(comparison);
    }

    /** Empty where no recording is left. */
    public Optional<SolveReview> review() {
        return Optional.ofNullable(review);
    }

    /** The address of this finish's replay or review, unless no recording is left. */
    public Optional<Route> route(Place place) {
        return liveBoard.recording().map(found -> Route.latest(place, found.name()));
    }

    public Race race() {
        return race;
    }

    /** Whether this finish may set its chart's fastest known time. */
    public boolean setsRecord() {
        return race.form().filter(form -> form.claim().forRecord()).isPresent();
    }

    public Next next() {
        return whatNext.after(liveBoard.origin(), liveBoard.proved().puzzle());
    }

    /** After a daily. */
    public Optional<Streak> streak() {
        return Optional.ofNullable(streak);
    }

    /** Sends the time and the shading, but no digit. */
    public void shareResult() {
        Origin origin = liveBoard.origin();
        Puzzle puzzle = liveBoard.proved().puzzle();
        Day finished = recording == null
                ? null
                : services.time().dayOf(recording.save().written());
        String result = FinishWords.text(
                origin, liveBoard.proved(), liveBoard.attempt(), finished, review == null ? null : review.pace());
        services.host().shareText(result, Route.of(origin, puzzle));
    }

    private static @Nullable Comparison compare(Library library, LiveBoard liveBoard) {
        Attempt attempt = liveBoard.attempt();
        Finish standing = liveBoard.standingFinish().orElseThrow();
        if (attempt.assisted()) {
            return null;
        }
        if (!standing.equals(new Finish(attempt.millis(), false)) || liveBoard.standing() == Standing.PRACTICE) {
            return new Comparison(
                    standing.assisted() ? Comparison.Kind.HELPED_BEFORE : Comparison.Kind.PLAYED_BEFORE,
                    standing.millis());
        }
        return Comparison.of(
                attempt.millis(), new Finishes(library).otherTimes(liveBoard.origin(), liveBoard.proved()));
    }
}
