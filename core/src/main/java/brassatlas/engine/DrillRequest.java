package brassatlas.engine;

import brassatlas.proof.Drill;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Game;
import brassatlas.solver.Solver;
import brassatlas.solver.drill.DrillFinder;

/** Asks for a drill. The same number gives the same one, and neighbouring numbers give different boards. */
public record DrillRequest(Technique technique, Game game, int number) implements Request<Drill> {
    @Override
    public String encode() {
        return Wire.request(Kind.DRILL)
                .constant(technique)
                .constant(game)
                .number(number)
                .toString();
    }

    static void answer(Wire.Reader in, Wire.Writer out, Solver solver) {
        Drill drill =
                new DrillFinder(solver).find(in.constant(Technique.values()), in.constant(Game.values()), in.number());

        out.puzzle(drill.puzzle()).number(drill.round()).numbers(drill.candidates());
        out.text(drill.pointer()).numbers(drill.focus());
        out.list(drill.solution(), step -> HintRequest.writeStep(step, out));
    }

    @Override
    public Drill decodeReply(String reply) {
        Wire.Reader in = new Wire.Reader(reply);
        return new Drill(
                in.puzzle(),
                in.number(),
                in.numbers(),
                in.text(),
                in.numbers(),
                in.list(() -> HintRequest.readStep(in)));
    }
}
