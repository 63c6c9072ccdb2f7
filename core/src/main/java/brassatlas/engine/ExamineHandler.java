package brassatlas.engine;

import brassatlas.proof.Technique;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Puzzle;
import brassatlas.solver.Answers;
import brassatlas.solver.Deduction;
import brassatlas.solver.Solver;
import java.util.ArrayList;
import java.util.List;

/** Counts a puzzle's answers, and rates it where it has one. */
public final class ExamineHandler implements Handler {
    private final Solver solver;

    public ExamineHandler(Solver solver) {
        this.solver = solver;
    }

    @Override
    public String name() {
        return ExamineRequest.NAME;
    }

    @Override
    public void handle(MessageReader request, MessageWriter reply) {
        VerdictCodec.write(examine(request.puzzle(), request.flag()), reply);
    }

    public Verdict examine(Puzzle puzzle) {
        return examine(puzzle, true);
    }

    private Verdict examine(Puzzle puzzle, boolean withTrials) {
        Answers answers = solver.answers(puzzle);
        return switch (answers.count()) {
            case NONE -> Verdict.Unplayable.NO_ANSWER;
            case SEVERAL -> Verdict.Unplayable.SEVERAL_ANSWERS;
            case UNDECIDED -> Verdict.Unplayable.UNDECIDED;
            case ONE -> {
                Deduction deduction = solver.deduce(puzzle);
                if (!withTrials && !deduction.advance(Level.EXPERT)) {
                    List<Technique> techniques = new ArrayList<>(deduction.techniques());
                    techniques.add(Technique.TRIAL);
                    yield new Verdict.Proved(puzzle, answers.first(), Level.MASTER, techniques);
                }
                Level level = deduction.finish();
                yield new Verdict.Proved(puzzle, answers.first(), level, deduction.techniques());
            }
        };
    }
}
