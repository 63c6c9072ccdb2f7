package brassatlas.engine;

import brassatlas.proof.Deal;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.CageSizes;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Recipe;
import brassatlas.puzzle.Values;
import brassatlas.puzzle.Variant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;

/** Asks for a new puzzle. The same recipe and seed give the same reply on every device. */
public record DealRequest(Recipe recipe, int seed) implements Request<Deal> {
    public static final String NAME = "deal";

    /** Reads the fields that follow the name. */
    public static DealRequest read(MessageReader in) {
        Recipe recipe = new Recipe(
                in.constant(Game.values()),
                in.number(),
                in.constant(Level.values()),
                new HashSet<>(in.list(() -> in.constant(Operation.values()))),
                in.flag(),
                in.constant(CageSizes.values()),
                new Variant(in.constant(Values.values()), in.flag()));
        return new DealRequest(recipe, in.number());
    }

    public static void writeReply(Deal deal, MessageWriter out) {
        out.flag(deal instanceof Deal.Dealt);
        if (deal instanceof Deal.Dealt dealt) {
            VerdictCodec.write(dealt.proved(), out);
        } else {
            out.constant((Deal.Unmet) deal);
        }
    }

    @Override
    public Lane lane() {
        return Lane.OPENING;
    }

    @Override
    public String encode() {
        List<Operation> operations = new ArrayList<>(List.of(Operation.values()));
        operations.retainAll(recipe.operations());
        MessageWriter out = MessageWriter.request(NAME);
        out.constant(recipe.game()).number(recipe.size()).constant(recipe.level());
        return out.list(operations, out::constant)
                .flag(recipe.hidden())
                .constant(recipe.cageSizes())
                .constant(recipe.variant().values())
                .flag(recipe.variant().longCages())
                .number(seed)
                .toString();
    }

    @Override
    public Deal decodeReply(String reply) {
        MessageReader in = new MessageReader(reply);
        return in.flag() ? new Deal.Dealt((Verdict.Proved) VerdictCodec.read(in)) : in.constant(Deal.Unmet.values());
    }
}
