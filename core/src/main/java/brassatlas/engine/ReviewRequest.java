package brassatlas.engine;

import brassatlas.proof.Review;
import brassatlas.puzzle.Draft;
import brassatlas.puzzle.Level;
import brassatlas.store.DraftText;

/** Asks how many answers a draft has, and for what shows it. */
public record ReviewRequest(Draft draft) implements Request<Review> {
    public static final String NAME = "review";

    private enum Kind {
        NONE,
        ONE,
        SEVERAL,
        UNDECIDED
    }

    @Override
    public String encode() {
        return MessageWriter.request(NAME).text(DraftText.write(draft)).toString();
    }

    public static ReviewRequest read(MessageReader in) {
        return new ReviewRequest(readDraft(in));
    }

    public static void writeReply(Review review, MessageWriter out) {
        if (review instanceof Review.NoAnswer none) {
            out.constant(Kind.NONE).text(DraftText.write(none.culprits()));
        } else if (review instanceof Review.OneAnswer one) {
            out.constant(Kind.ONE).grid(one.answer()).constant(one.level());
        } else if (review instanceof Review.SeveralAnswers several) {
            out.constant(Kind.SEVERAL).grid(several.one()).grid(several.other());
        } else {
            out.constant(Kind.UNDECIDED);
        }
    }

    @Override
    public Review decodeReply(String reply) {
        MessageReader in = new MessageReader(reply);
        return switch (in.constant(Kind.values())) {
            case NONE -> new Review.NoAnswer(readDraft(in));
            case ONE -> new Review.OneAnswer(in.grid(), in.constant(Level.values()));
            case SEVERAL -> new Review.SeveralAnswers(in.grid(), in.grid());
            case UNDECIDED -> new Review.Undecided();
        };
    }

    static Draft readDraft(MessageReader in) {
        return DraftText.read(in.text()).orElseThrow(() -> new IllegalArgumentException("Malformed draft"));
    }
}
