package brassatlas.engine;

import brassatlas.proof.Drill;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Game;
import brassatlas.solver.Solver;
import brassatlas.solver.drill.DrillFinder;
import java.util.Optional;

/** Asks for a drill. The same seed gives the same one; the reply is empty where the budget ran out. */
public record DrillRequest(Technique technique, Game game, int seed) implements Request<Optional<Drill>> {

    @Override
    public String encode() {
        return Wire.request(Kind.DRILL)
                .constant(technique)
                .constant(game)
                .number(seed)
                .toString();
    }

    static void answer(Wire.Reader in, Wire.Writer out, Solver solver) {
        Optional<Drill> found =
                new DrillFinder(solver).find(in.constant(Technique.values()), in.constant(Game.values()), in.number());
        out.flag(found.isPresent());
        found.ifPresent(drill -> {
            out.puzzle(drill.puzzle()).number(drill.round()).numbers(drill.candidates());
            out.text(drill.pointer()).numbers(drill.focus());
            out.list(drill.solution(), step -> HintRequest.writeStep(step, out));
        });
    }

    @Override
    public Optional<Drill> decodeReply(String reply) {
        Wire.Reader in = new Wire.Reader(reply);
        if (!in.flag()) {
            return Optional.empty();
        }
        return Optional.of(new Drill(
                in.puzzle(),
                in.number(),
                in.numbers(),
                in.text(),
                in.numbers(),
                in.list(() -> HintRequest.readStep(in))));
    }
}
