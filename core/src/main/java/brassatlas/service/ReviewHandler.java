package brassatlas.service;

import brassatlas.engine.MessageReader;
import brassatlas.engine.MessageWriter;
import brassatlas.engine.ReviewRequest;
import brassatlas.review.Reviewer;
import brassatlas.solve.Solver;

/** Counts a draft's answers. */
final class ReviewHandler implements Handler {
    private final Reviewer reviewer;

    ReviewHandler(Solver solver) {
        reviewer = new Reviewer(solver);
    }

    @Override
    public String name() {
        return ReviewRequest.NAME;
    }

    @Override
    public void handle(MessageReader request, MessageWriter reply) {
        ReviewRequest.writeReply(reviewer.review(ReviewRequest.read(request).draft()), reply);
    }
}
