package brassatlas.app.workshop;

import static brassatlas.text.Message.translated;

import brassatlas.app.Services;
import brassatlas.app.workshop.Status.Kind;
import brassatlas.app.workshop.Status.Offer;
import brassatlas.engine.FixRequest;
import brassatlas.engine.ReviewRequest;
import brassatlas.engine.SuggestRequest;
import brassatlas.proof.Review;
import brassatlas.proof.Suggestion;
import brassatlas.puzzle.Draft;
import brassatlas.text.DraftWords;
import brassatlas.text.ShellWords;
import brassatlas.text.WorkshopWords;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps the engine's review of the draft up to date, and holds a suggestion until the draft changes. */
final class Adviser {

    private final Services services;
    private final TimedEngineCall engineCall;
    private Draft draft;
    private @Nullable Review review;
    private @Nullable Suggestion suggestion;
    private List<Suggestion> fixes = List.of();
    private Status status = Status.of(Kind.WAITING, translated(WorkshopWords.CHECKING), "");

    Adviser(Services services, Draft draft) {
        this.services = services;
        this.engineCall = new TimedEngineCall(services);
        this.draft = draft;
        review();
    }

    /** The last verdict stays for a moment after an edit, but {@link #current} and {@link #suggestion} never do. */
    Status status() {
        return engineCall.isSlow() && review == null
                ? Status.of(Kind.WAITING, translated(WorkshopWords.CHECKING), "")
                : status;
    }

    Optional<Review> current() {
        return Optional.ofNullable(review);
    }

    Optional<Draft> suggestion() {
        return Optional.ofNullable(suggestion).map(Suggestion::draft);
    }

    List<Suggestion> fixes() {
        return suggestion == null || fixes.size() < 2 ? List.of() : fixes;
    }

    void preview(Suggestion fix) {
        if (fixes().contains(fix)) {
            offer(Optional.of(fix));
        }
    }

    /** The cells in which two answers differ are noise while much of a cage puzzle is still to be made. */
    boolean showsDifferences() {
        int open = draft.hasCages() ? draft.freeCells().size() : 0;
        for (List<Integer> outline : draft.outlines()) {
            open += outline.size();
        }
        return open <= draft.size();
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
        review = null;
        suggestion = null;
        if (draft.isBlank()) {
            engineCall.cancel();
            status = Status.of(Kind.BLANK, translated(WorkshopWords.BLANK), "");
        } else {
            engineCall.run(new ReviewRequest(draft), this::show, () -> show(new Review.Undecided()), this::fail);
        }
    }

    void suggest() {
        if (review == null) {
            return;
        }
        status = Status.of(Kind.WAITING, translated(WorkshopWords.LOOKING), "", Offer.CANCEL);
        fixes = List.of();
        Runnable giveUp = () -> offer(Optional.empty());
        if (review instanceof Review.NoAnswer) {
            engineCall.run(new FixRequest(draft), this::offerFixes, giveUp, this::fail);
        } else {
            engineCall.run(new SuggestRequest(draft, services.host().randomSeed()), this::offer, giveUp, this::fail);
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
        engineCall.cancel();
    }

    private void offer(Optional<Suggestion> found) {
        boolean broken = review instanceof Review.NoAnswer;
        suggestion = found.orElse(null);
        if (suggestion != null) {
            String change = DraftWords.change(draft, suggestion.draft(), suggestion.unique());
            // Another change might mend it too, so a fix must not sound certain.
            String title = !broken
                    ? translated(WorkshopWords.SUGGESTION)
                    : fixes.size() > 1
                            ? translated(WorkshopWords.POSSIBLE_FIXES)
                            : translated(WorkshopWords.POSSIBLE_FIX);
            status = Status.of(Kind.SUGGESTION, title, change, Offer.DISMISS, Offer.TAKE);
        } else if (review != null) {
            show(review);

            status = Status.of(
                    status.kind(),
                    status.title(),
                    broken ? translated(WorkshopWords.NO_FIX) : translated(WorkshopWords.NO_CLUE));
        }
    }

    private void fail() {
        status = Status.of(
                Kind.UNDECIDED,
                translated(WorkshopWords.NOT_CHECKED),
                translated(ShellWords.NOT_LOADED),
                Offer.TRY_AGAIN);
    }

    private void show(Review found) {
        review = found;
        String toDo = DraftWords.toDo(draft);
        if (found instanceof Review.NoAnswer none) {
            String why = DraftWords.contradiction(none.culprits());
            status = Status.of(Kind.NO_ANSWER, translated(WorkshopWords.NO_ANSWER), why, Offer.SUGGEST_FIX);
        } else if (found instanceof Review.OneAnswer one) {
            status = draft.isComplete()
                    ? Status.of(
                            Kind.ONE_ANSWER,
                            WorkshopWords.oneAnswer(one.level()),
                            WorkshopWords.ready(one.level()),
                            Offer.PLAY)
                    : Status.of(Kind.ONE_ANSWER, translated(WorkshopWords.ONE_ANSWER_ALREADY), toDo, Offer.FILL_IN);
        } else if (found instanceof Review.SeveralAnswers several) {
            String marked = showsDifferences()
                    ? DraftWords.differences(several.differingCells().size())
                    : "";
            String detail = (toDo + " " + marked).trim();
            Offer offer = draft.isComplete() ? Offer.SUGGEST_CLUE : Offer.FILL_IN;
            status = Status.of(Kind.SEVERAL_ANSWERS, translated(WorkshopWords.SEVERAL_ANSWERS), detail, offer);
        } else {
            status = Status.of(
                    Kind.UNDECIDED, translated(WorkshopWords.UNDECIDED), translated(WorkshopWords.TOO_MUCH_WORK));
        }
    }
}
