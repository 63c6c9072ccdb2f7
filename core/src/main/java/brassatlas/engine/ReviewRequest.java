package brassatlas.engine;

import brassatlas.proof.Review;
import brassatlas.puzzle.Draft;
import brassatlas.puzzle.Level;
import brassatlas.solver.Solver;
import brassatlas.solver.workshop.Reviewer;

/** Asks how many answers a draft has, and for what shows it. Only a thorough review always names the culprits. */
public record ReviewRequest(Draft draft, boolean thorough) implements Request<Review> {

    private enum Count {
        NONE,
        ONE,
        SEVERAL,
        UNDECIDED
    }

    @Override
    public String encode() {
        return Wire.request(Kind.REVIEW).draft(draft).flag(thorough).toString();
    }

    static void answer(Wire.Reader in, Wire.Writer out, Solver solver) {
        Review review = new Reviewer(solver).review(in.draft(), in.flag());
        if (review instanceof Review.NoAnswer none) {
            out.constant(Count.NONE).draft(none.culprits());
        } else if (review instanceof Review.OneAnswer one) {
            out.constant(Count.ONE).grid(one.answer()).constant(one.level());
        } else if (review instanceof Review.SeveralAnswers several) {
            out.constant(Count.SEVERAL).grid(several.one()).grid(several.other());
        } else {
            out.constant(Count.UNDECIDED);
        }
    }

    @Override
    public Review decodeReply(String reply) {
        Wire.Reader in = new Wire.Reader(reply);
        return switch (in.constant(Count.values())) {
            case NONE -> new Review.NoAnswer(in.draft());
            case ONE -> new Review.OneAnswer(in.grid(), in.constant(Level.values()));
            case SEVERAL -> new Review.SeveralAnswers(in.grid(), in.grid());
            case UNDECIDED -> new Review.Undecided();
        };
    }
}
