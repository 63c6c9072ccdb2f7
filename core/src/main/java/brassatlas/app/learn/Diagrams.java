package brassatlas.app.learn;

import brassatlas.drawing.BoardView;
import brassatlas.drawing.Tone;
import brassatlas.game.Board;
import brassatlas.game.Clashes;
import brassatlas.game.Move;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Seal;
import brassatlas.text.ClueWords;
import java.util.List;

/** The still pictures of the help pages. */
public final class Diagrams {
    /** The rules of the levels up to Hard. */
    public static final List<Technique> FIVE_RULES = List.of(
            Technique.ONLY_CANDIDATE,
            Technique.ONLY_PLACE,
            Technique.ORIGINAL_COMBINATIONS,
            Technique.CURRENT_COMBINATIONS,
            Technique.LINE_ARRANGEMENTS);

    /** One of each kind. Six is the smallest size that has room for every one. */
    public static final List<SealExample> SEALS = List.of(
            SealExample.of(Operation.ADD, 7, 1, 3, 4, 6),
            SealExample.of(Operation.SUBTRACT, 2, 5, 2, 4, 3),
            SealExample.of(Operation.MULTIPLY, 12, 2, 3, 4, 6),
            SealExample.of(Operation.DIVIDE, 3, 6, 1, 3, 2),
            SealExample.of(Operation.EVEN, 0, 2, 6, 4, 2),
            SealExample.of(Operation.ODD, 0, 1, 5, 3, 1));

    private static final int GIVEN = 15;

    /** A seal in the top-left corner of a board, with digits that meet it. */
    public record SealExample(Seal seal, Grid digits) {
        static SealExample of(Operation operation, int target, int... around) {
            Seal seal = Seal.at(6, 0, operation, target);
            Grid digits = Grid.empty(6);
            for (int i = 0; i < around.length; i++) {
                digits = digits.with(seal.cells().get(i), around[i]);
            }
            return new SealExample(seal, digits);
        }

        /** Both diagonals, as Inspect words them. */
        public List<String> pairs() {
            int[] held = digits.digitsAt(seal.cells());
            return List.of(ClueWords.pair(seal, held[0], held[3]), ClueWords.pair(seal, held[1], held[2]));
        }

        public BoardView view() {
            return BoardView.of(new Puzzle(Grid.empty(digits.size()), List.of(), List.of(seal)))
                    .entries(digits)
                    .inspect(seal);
        }
    }

    private Diagrams() {}

    /** One of the {@link #FIVE_RULES} at work, after the steps that it rests on. */
    public static Diagram rule(Technique technique) {
        PencilWork work = new PencilWork(TeachingPuzzles.CALCUDOKU);
        return switch (technique) {
            case ONLY_CANDIDATE -> work.onlyCandidate(GIVEN, List.of(3, 7, 11, 12, 13, 14));
            case ONLY_PLACE -> {
                work.combinations(Technique.ORIGINAL_COMBINATIONS, 3);
                work.combinations(Technique.ORIGINAL_COMBINATIONS, 7);
                work.onlyCandidate(GIVEN, List.of(11));
                yield work.inLine(technique, Line.column(3), Digits.of(2), List.of(11));
            }
            case ORIGINAL_COMBINATIONS -> work.combinations(technique, 6);
            case CURRENT_COMBINATIONS -> {
                for (int cell : List.of(2, 3)) {
                    work.enter(cell, TeachingPuzzles.CALCUDOKU_ANSWER.digit(cell));
                    work.onlyCandidate(cell, List.of(0, 1));
                }
                yield work.combinations(technique, 0);
            }
            case LINE_ARRANGEMENTS -> {
                work.combinations(Technique.ORIGINAL_COMBINATIONS, 2);
                yield work.inLine(technique, Line.row(0), Digits.of(1) | Digits.of(4), List.of(0, 1));
            }
            default -> throw new IllegalArgumentException("Not one of the five rules");
        };
    }

    /** Three digits in the L-shaped 12× cage, with any clash marked as in play. */
    public static Diagram repeat(int left, int corner, int below) {
        Board board = Board.empty(TeachingPuzzles.CALCUDOKU)
                .after(Move.of(List.of(
                        new Move.Change(0, left, Digits.NONE),
                        new Move.Change(1, corner, Digits.NONE),
                        new Move.Change(5, below, Digits.NONE))));
        return Diagram.of(BoardView.of(board.puzzle())
                .contents(board)
                .tone(Clashes.on(board).cells(), Tone.CLASH));
    }
}
