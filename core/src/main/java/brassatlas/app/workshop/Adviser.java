package brassatlas.app.workshop;

import brassatlas.app.Countdown;
import brassatlas.app.EngineCall;
import brassatlas.app.Host;
import brassatlas.app.Services;
import brassatlas.engine.ExamineRequest;
import brassatlas.engine.FixRequest;
import brassatlas.engine.Request;
import brassatlas.engine.ReviewRequest;
import brassatlas.engine.SuggestRequest;
import brassatlas.proof.Review;
import brassatlas.proof.Suggestion;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Draft;
import brassatlas.puzzle.Level;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps the engine's review of the draft up to date, and holds a suggestion until the draft changes. */
public final class Adviser {

    /** A reply that comes sooner than this needs no word about waiting, which would only flicker. */
    private static final int NOTICEABLE_MILLIS = 250;

    private static final int PATIENCE_MILLIS = 15_000;

    private final Host host;
    private final EngineCall engineCall;
    private final EngineCall refining;
    private final Countdown waiting;
    private Draft draft;
    private @Nullable Review review;
    private @Nullable Suggestion suggestion;
    private List<Suggestion> fixes = List.of();

    /** Worded each time that it is drawn, so that it follows the language. */
    private Supplier<Status> status = Status::checking;

    Adviser(Services services, Draft draft) {
        this.host = services.host();
        this.engineCall = new EngineCall(services);
        this.refining = new EngineCall(services);
        this.waiting = new Countdown(host);
        this.draft = draft;
        review();
    }

    /** The last verdict stays for a moment after an edit, but {@link #current} and {@link #suggestion} never do. */
    public Status status() {
        return status.get();
    }

    Optional<Review> current() {
        return Optional.ofNullable(review);
    }

    /** The change that is drawn on the board, and that Take would make. */
    public Optional<Draft> suggestion() {
        return Optional.ofNullable(suggestion).map(Suggestion::draft);
    }

    /** The ways to mend the draft, where there are several to choose from. */
    public List<Suggestion> fixes() {
        return suggestion == null || fixes.size() < 2 ? List.of() : fixes;
    }

    public void preview(Suggestion fix) {
        if (fixes().contains(fix)) {
            offer(Optional.of(fix));
        }
    }

    /** Tells whether the draft had changed. */
    boolean follow(Draft latest) {
        boolean changed = !latest.equals(draft);
        if (changed) {
            draft = latest;
            review();
        }
        return changed;
    }

    void review() {
        refining.cancel();
        review = null;
        suggestion = null;
        if (draft.isBlank()) {
            engineCall.cancel();
            status = Status::blank;
        } else {
            ask(new ReviewRequest(draft, false), this::showAndRefine, () -> show(new Review.Undecided()));
        }
    }

    void suggest() {
        if (review == null) {
            return;
        }
        status = Status::looking;
        fixes = List.of();
        Runnable giveUp = () -> offer(Optional.empty());
        if (review instanceof Review.NoAnswer) {
            ask(new FixRequest(draft), this::offerFixes, giveUp);
        } else {
            ask(new SuggestRequest(draft, host.randomSeed()), this::offer, giveUp);
        }
    }

    private void offerFixes(List<Suggestion> found) {
        fixes = found;
        offer(found.isEmpty() ? Optional.empty() : Optional.of(found.get(0)));
    }

    /** Drops the suggestion, or the search for one. Tells whether there was either. */
    boolean dismiss() {
        if (review == null || (suggestion == null && !engineCall.isUnderWay())) {
            return false;
        }
        engineCall.cancel();
        suggestion = null;
        show(review);
        return true;
    }

    void leave() {
        refining.cancel();
        engineCall.cancel();
    }

    private void offer(Optional<Suggestion> found) {
        suggestion = found.orElse(null);
        Draft advised = draft;
        Review verdict = Objects.requireNonNull(review);
        int fixCount = fixes.size();
        status = () -> found.map(change -> Status.suggestion(advised, change, fixCount))
                .orElseGet(() -> Status.nothingToSuggest(advised, verdict));
    }

    private void showAndRefine(Review found) {
        show(found);
        if (found instanceof Review.NoAnswer none && none.culprits().isBlank()) {
            refining.ask(new ReviewRequest(draft, true), this::blame, () -> blame(new Review.NoAnswer(draft)));
        } else if (found instanceof Review.OneAnswer one && one.level() == Level.MASTER && draft.isComplete()) {
            refining.ask(
                    ExamineRequest.of(draft.puzzle().orElseThrow(), true),
                    verdict -> {
                        if (verdict instanceof Verdict.Proved rated) {
                            show(new Review.OneAnswer(rated.answer(), rated.level()));
                        }
                    },
                    () -> {});
        }
    }

    /** A fix may have been asked for meanwhile, and then the status stays. */
    private void blame(Review found) {
        review = found;
        if (!engineCall.isUnderWay() && suggestion == null) {
            show(found);
        }
    }

    private void show(Review found) {
        review = found;
        Draft reviewed = draft;
        status = () -> Status.verdict(reviewed, found);
    }

    private <R> void ask(Request<R> request, Consumer<R> onReply, Runnable onTimeOut) {

        engineCall.ask(request, onReply, () -> status = Status::notChecked);
        ifStillWaiting(NOTICEABLE_MILLIS, () -> {
            status = review == null ? Status::checking : status;
            ifStillWaiting(PATIENCE_MILLIS, () -> {
                engineCall.cancel();
                onTimeOut.run();
            });
        });
    }

    private void ifStillWaiting(int millis, Runnable action) {
        waiting.start(millis, () -> {
            if (engineCall.isUnderWay()) {
                action.run();
            }
        });
    }
}
