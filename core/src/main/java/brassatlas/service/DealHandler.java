package brassatlas.service;

import brassatlas.engine.DealRequest;
import brassatlas.engine.MessageReader;
import brassatlas.engine.MessageWriter;
import brassatlas.generate.Dealer;
import brassatlas.solve.Solver;

/** Deals a new puzzle. */
final class DealHandler implements Handler {
    private final Dealer dealer;

    DealHandler(Solver solver) {
        dealer = new Dealer(solver);
    }

    @Override
    public String name() {
        return DealRequest.NAME;
    }

    @Override
    public void handle(MessageReader request, MessageWriter reply) {
        DealRequest deal = DealRequest.read(request);
        DealRequest.writeReply(dealer.deal(deal.recipe(), deal.seed()), reply);
    }
}
