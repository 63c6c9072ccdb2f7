package brassatlas.engine;

import brassatlas.proof.Technique;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Level;

/** A verdict as fields of a message, for every reply that carries one. */
public final class VerdictCodec {
    private VerdictCodec() {}

    public static void write(Verdict verdict, MessageWriter out) {
        out.flag(verdict instanceof Verdict.Proved);
        if (verdict instanceof Verdict.Proved proved) {
            out.puzzle(proved.puzzle()).grid(proved.answer()).constant(proved.level());
            out.list(proved.techniques(), out::constant);
        } else {
            out.constant((Verdict.Unplayable) verdict);
        }
    }

    public static Verdict read(MessageReader in) {
        if (!in.flag()) {
            return in.constant(Verdict.Unplayable.values());
        }
        return new Verdict.Proved(
                in.puzzle(), in.grid(), in.constant(Level.values()), in.list(() -> in.constant(Technique.values())));
    }
}
