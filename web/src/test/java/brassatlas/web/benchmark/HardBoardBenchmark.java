package brassatlas.web.benchmark;

import brassatlas.engine.ExamineRequest;
import brassatlas.engine.HintRequest;
import brassatlas.engine.Request;
import brassatlas.format.PuzzleCode;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Puzzle;
import java.util.List;

/** Times the opening and the next hint of boards that once took seconds, each in workers that start cold. */
final class HardBoardBenchmark {
    /** The digits are those on the board; none for its givens alone. */
    private record Board(String name, String code, String digits) {}

    private static final List<Board> BOARDS = List.of(
            new Board(
                    "hidden operations",
                    "1c9yZkA4i2961UQCc26yOAi3s8BpZ2h0Mk96Of1McxPYfOiFMy1zF7y8WswAm6zVMy1D27xx4owHW",
                    ""),
            new Board(
                    "cage of 13 cells",
                    "1c99Gi4Bd3FYyBfAy1a8IB4EkB6xgUooOYobPNs0kCY05z6dY15Y15e4momEnjHxMNDhgWw3",
                    "103906875910000650000000160001000496634518927360054219759461382485600731296100548"),
            new Board(
                    "cage of 21 cells",
                    "1c9aGY8kZEwZMEZQa3yF4x4x9a4gPo6NiFt8QIoJwMIdsUp9INMCcl3b021MoMOwSy5",
                    "890034571159760024630179085010080059040520098081450967567910043975840032428395716"));

    private HardBoardBenchmark() {}

    public static void main(String[] arguments) {
        Targets targets = new Targets();
        run(targets);
        targets.print();
    }

    static void run(Targets targets) {
        PrintedTable table = new PrintedTable(
                "Hard boards in WebAssembly: milliseconds / CPU milliseconds.", List.of("Board", "Opening", "Hint"));
        for (Board board : BOARDS) {
            Puzzle puzzle = PuzzleCode.parse(board.code).orElseThrow();
            Grid digits = board.digits.isEmpty() ? puzzle.givens() : Grid.parse(puzzle.size(), board.digits);
            Runner.Batch opening = askCold(WorkerRunner.FOR_DEALS, ExamineRequest.of(puzzle, false));
            Runner.Batch hint = askCold(WorkerRunner.FOR_HINTS, HintRequest.of(puzzle, digits, cell -> Digits.NONE));
            table.row(List.of(board.name, figures(opening), figures(hint)));
            targets.judgeHardBoard(
                    board.name, opening.millis().max(), hint.millis().max());
        }
    }

    private static Runner.Batch askCold(String bundle, Request<?> request) {
        try (WorkerRunner worker = WorkerRunner.webAssembly(bundle)) {
            return worker.ask(List.of(request));
        }
    }

    private static String figures(Runner.Batch batch) {
        return PrintedTable.figures(batch.millis().max(), batch.cpuMillisEach());
    }
}
