package brassatlas.engine;

import brassatlas.proof.Deal;
import brassatlas.puzzle.CageSizes;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Recipe;
import brassatlas.puzzle.Values;
import brassatlas.solver.generate.Dealer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;

/** Asks for a new puzzle. The same recipe and seed give the same reply on every device. */
public record DealRequest(Recipe recipe, int seed) implements Request<Deal> {

    @Override
    public Lane lane() {
        return Lane.OPENING;
    }

    @Override
    public String encode() {
        List<Operation> operations = new ArrayList<>(List.of(Operation.values()));
        operations.retainAll(recipe.operations());
        Wire.Writer out = Wire.request(Kind.DEAL);
        out.constant(recipe.game()).number(recipe.size()).constant(recipe.level());
        return out.list(operations, out::constant)
                .flag(recipe.hidden())
                .constant(recipe.cageSizes())
                .constant(recipe.values())
                .flag(recipe.longCages())
                .number(seed)
                .toString();
    }

    static void answer(Wire.Reader in, Wire.Writer out, Dealer dealer) {
        Recipe recipe = new Recipe(
                in.constant(Game.values()),
                in.number(),
                in.constant(Level.values()),
                new HashSet<>(in.list(() -> in.constant(Operation.values()))),
                in.flag(),
                in.constant(CageSizes.values()),
                in.constant(Values.values()),
                in.flag());
        Deal deal = dealer.deal(recipe, in.number());
        out.flag(deal instanceof Deal.Dealt);
        if (deal instanceof Deal.Dealt dealt) {
            ExamineRequest.writeProved(dealt.proved(), out);
        } else {
            out.constant((Deal.Unmet) deal);
        }
    }

    @Override
    public Deal decodeReply(String reply) {
        Wire.Reader in = new Wire.Reader(reply);
        return in.flag() ? new Deal.Dealt(ExamineRequest.readProved(in)) : in.constant(Deal.Unmet.values());
    }
}
