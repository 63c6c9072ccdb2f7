package brassatlas.app.workshop;

import static brassatlas.text.Message.translated;

import brassatlas.proof.Review;
import brassatlas.proof.Suggestion;
import brassatlas.puzzle.Draft;
import brassatlas.text.DraftWords;
import brassatlas.text.ShellWords;
import brassatlas.text.WorkshopWords;
import java.util.List;

/**
 * What the panel says of the draft.
 *
 * @param detail may be empty
 * @param offers the main one last
 */
public record Status(Kind kind, String title, String detail, List<Offer> offers) {
    /** How things stand, for the light beside the title. */
    public enum Kind {
        BLANK,
        WAITING,
        NO_ANSWER,
        SEVERAL_ANSWERS,
        ONE_ANSWER,
        UNDECIDED,
        SUGGESTION
    }

    /** A button in the panel. */
    public enum Offer {
        SUGGEST_CLUE,
        SUGGEST_FIX,
        FILL_IN,
        CANCEL,
        DISMISS,
        TAKE,
        TRY_AGAIN,
        PLAY
    }

    static Status blank() {
        return of(Kind.BLANK, translated(WorkshopWords.BLANK), "");
    }

    static Status checking() {
        return of(Kind.WAITING, translated(WorkshopWords.CHECKING), "");
    }

    static Status looking() {
        return of(Kind.WAITING, translated(WorkshopWords.LOOKING), "", Offer.CANCEL);
    }

    static Status notChecked() {
        return of(
                Kind.UNDECIDED,
                translated(WorkshopWords.NOT_CHECKED),
                translated(ShellWords.NOT_LOADED),
                Offer.TRY_AGAIN);
    }

    /** Another change might mend a draft too, so a fix must not sound certain. */
    static Status suggestion(Draft draft, Suggestion suggestion, int fixes) {
        String title = translated(
                fixes == 0
                        ? WorkshopWords.SUGGESTION
                        : fixes == 1 ? WorkshopWords.POSSIBLE_FIX : WorkshopWords.POSSIBLE_FIXES);
        String change = DraftWords.change(draft, suggestion.draft(), suggestion.unique());
        return of(Kind.SUGGESTION, title, change, Offer.DISMISS, Offer.TAKE);
    }

    static Status nothingToSuggest(Draft draft, Review review) {
        Status verdict = verdict(draft, review);
        String detail = translated(review instanceof Review.NoAnswer ? WorkshopWords.NO_FIX : WorkshopWords.NO_CLUE);
        return of(verdict.kind, verdict.title, detail);
    }

    static Status verdict(Draft draft, Review review) {
        String toDo = DraftWords.toDo(draft);
        if (review instanceof Review.NoAnswer none) {
            String why = none.culprits().isBlank()
                    ? translated(WorkshopWords.LOOKING)
                    : DraftWords.contradiction(none.culprits());
            return of(Kind.NO_ANSWER, translated(WorkshopWords.NO_ANSWER), why, Offer.SUGGEST_FIX);
        } else if (review instanceof Review.OneAnswer one) {
            return draft.isComplete()
                    ? of(
                            Kind.ONE_ANSWER,
                            WorkshopWords.oneAnswer(draft.puzzle().orElseThrow(), one.level()),
                            WorkshopWords.ready(one.level()),
                            Offer.PLAY)
                    : of(Kind.ONE_ANSWER, translated(WorkshopWords.ONE_ANSWER_ALREADY), toDo, Offer.FILL_IN);
        } else if (review instanceof Review.SeveralAnswers several) {
            String marked = showsDifferences(draft)
                    ? DraftWords.differences(several.differingCells().size())
                    : "";
            Offer offer = draft.isComplete() ? Offer.SUGGEST_CLUE : Offer.FILL_IN;
            return of(
                    Kind.SEVERAL_ANSWERS,
                    translated(WorkshopWords.SEVERAL_ANSWERS),
                    (toDo + " " + marked).trim(),
                    offer);
        }
        return of(Kind.UNDECIDED, translated(WorkshopWords.UNDECIDED), translated(WorkshopWords.TOO_MUCH_WORK));
    }

    /** The cells in which two answers differ are noise while much of a cage puzzle is still to be made. */
    static boolean showsDifferences(Draft draft) {
        int open = draft.hasCages() ? draft.freeCells().size() : 0;
        for (List<Integer> outline : draft.outlines()) {
            open += outline.size();
        }
        return open <= draft.size();
    }

    static Status of(Kind kind, String title, String detail, Offer... offers) {
        return new Status(kind, title, detail, List.of(offers));
    }
}
