package brassatlas.engine;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.format.Examples;
import brassatlas.proof.Hint;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Puzzle;
import brassatlas.solver.Solver;
import brassatlas.solver.hint.Hints;
import java.util.List;
import org.junit.jupiter.api.Test;

class ResponderTest {
    private static final Puzzle KEEN = Examples.read(Examples.KEEN);
    private static final HintRequest HINT = HintRequest.of(KEEN, KEEN.givens(), cell -> Digits.NONE);

    private final Solver solver = new Solver();
    private final Responder responder = new Responder();

    @Test
    void verdictsAndHintsCrossAsTextUnchanged() {
        assertThat(ask(ExamineRequest.of(KEEN, true)))
                .isEqualTo(solver.examine(KEEN))
                .isInstanceOf(Verdict.Proved.class);
        assertThat(ask(ExamineRequest.of(new Puzzle(Grid.empty(4), List.of(), List.of()), true)))
                .isEqualTo(Verdict.Unplayable.SEVERAL_ANSWERS);
        assertThat(ask(ExamineRequest.of(new Puzzle(Grid.empty(4).with(0, 1).with(1, 1), List.of(), List.of()), true)))
                .isEqualTo(Verdict.Unplayable.NO_ANSWER);
        assertThat(ask(HINT))
                .isEqualTo(new Hints(solver).next(KEEN, KEEN.givens(), HINT.notes(), List.of()))
                .isInstanceOf(Hint.class);
    }

    @Test
    void aTruncatedOrUnknownRequestFailsWithoutThrowing() {
        String whole = HINT.encode();
        for (int length = 0; length < whole.length(); length++) {
            assertThat(responder.reply(whole.substring(0, length))).isEqualTo(Request.FAILED);
        }
        assertThat(responder.reply(Request.Kind.values().length + " ")).isEqualTo(Request.FAILED);
        assertThat(responder.reply("99999999999 x")).isEqualTo(Request.FAILED);
    }

    @Test
    void theSmallWorkerExaminesAndRefusesAHint() {
        String examine = ExamineRequest.of(KEEN, true).encode();
        assertThat(responder.replyInSmallWorker(examine))
                .isEqualTo(responder.reply(examine))
                .isNotEqualTo(Request.FAILED);
        assertThat(responder.replyInSmallWorker(HINT.encode())).isEqualTo(Request.FAILED);
    }

    private <R> R ask(Request<R> request) {
        return request.decodeReply(responder.reply(request.encode()));
    }
}
