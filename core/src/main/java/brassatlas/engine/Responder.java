package brassatlas.engine;

import brassatlas.solver.Solver;
import brassatlas.solver.generate.Dealer;
import brassatlas.solver.hint.Hints;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The worker's side of the engine: it has each request answered. A request that is unknown, is malformed or fails gets
 * {@link Request#FAILED}, and nothing is thrown.
 */
public final class Responder {
    private final Solver solver = new Solver();
    private final Dealer dealer = new Dealer(solver);

    /** Kept, since it remembers the last puzzle's tables. It is made late, so that the small worker leaves it out. */
    private @Nullable Hints hints;

    public String reply(String request) {
        return reply(request, this::answer);
    }

    /** Only deals and examines. A worker that calls nothing else downloads nothing else. */
    public String replyInSmallWorker(String request) {
        return reply(request, (in, out) -> {
            switch (in.constant(Request.Kind.values())) {
                case DEAL -> DealRequest.answer(in, out, dealer);
                case EXAMINE -> ExamineRequest.answer(in, out, solver);
                default -> throw new IllegalArgumentException("A request for the full worker");
            }
        });
    }

    private void answer(Wire.Reader in, Wire.Writer out) {
        // Only a switch that yields a value has to cover every kind.
        Runnable work = switch (in.constant(Request.Kind.values())) {
            case DEAL -> () -> DealRequest.answer(in, out, dealer);
            case EXAMINE -> () -> ExamineRequest.answer(in, out, solver);
            case HINT -> () -> HintRequest.answer(in, out, hints());
            case READ -> () -> ReadRequest.answer(in, out, solver);
            case READ_ALL -> () -> ReadAllRequest.answer(in, out, solver);
            case DRILL -> () -> DrillRequest.answer(in, out, solver);
            case JUDGE -> () -> JudgeRequest.answer(in, out, solver);
            case REVIEW -> () -> ReviewRequest.answer(in, out, solver);
            case SUGGEST -> () -> SuggestRequest.answer(in, out, solver);
            case FIX -> () -> FixRequest.answer(in, out, solver);
        };
        work.run();
    }

    private Hints hints() {
        if (hints == null) {
            hints = new Hints(solver);
        }
        return hints;
    }

    private static String reply(String request, BiConsumer<Wire.Reader, Wire.Writer> answer) {
        try {
            Wire.Writer out = new Wire.Writer();
            answer.accept(new Wire.Reader(request), out);
            return out.toString();
        } catch (RuntimeException e) {
            return Request.FAILED;
        }
    }
}
