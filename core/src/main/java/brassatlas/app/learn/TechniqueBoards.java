package brassatlas.app.learn;

import brassatlas.proof.Technique;
import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Seal;
import brassatlas.store.Fields;
import brassatlas.text.LessonWords;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/**
 * The boards of the lessons in technique. Each holds only what its idea needs, so most of it is empty. Here a cell is
 * written as its row and its column, and a set of digits as one number: {@code crossOut(13, 22)} takes 1 and 3 from row
 * 2, column 2. The steps take their words, in order, from {@link LessonWords#steps}.
 */
final class TechniqueBoards {
    private final Technique technique;
    private final Game game;
    private final List<Integer> notes = new ArrayList<>();
    private final List<Clue> clues = new ArrayList<>();
    private final List<GuidedBoard.Step> steps = new ArrayList<>();
    private Grid givens = Grid.empty(TeachingPuzzles.SIZE);
    private List<Integer> shaded = List.of();

    private TechniqueBoards(Technique technique, Game game) {
        this.technique = technique;
        this.game = game;
    }

    static GuidedBoard lesson(Technique technique, Game game) {
        TechniqueBoards board = new TechniqueBoards(technique, game).written(game == Game.MATHRAX);
        return new GuidedBoard(board.givens, board.clues, board.notes, board.steps);
    }

    private TechniqueBoards written(boolean withSeals) {
        return switch (technique) {
            case ONLY_CANDIDATE ->
                board(4, "", "3 1234 24 1", "", ". 4")
                        .find(22)
                        .rows(2)
                        .crossOut(13, 22)
                        .column(2)
                        .crossOut(4, 22)
                        .enter(2, 22)
                        .rows(2)
                        .crossOut(2, 23);
            case ONLY_PLACE ->
                board(4, ". . . 2", "3", "14 3 2", "124 14 . 3")
                        .rows(1)
                        .find(13)
                        .enter(3, 13)
                        .column(1)
                        .find(41)
                        .enter(2, 41);
            case ORIGINAL_COMBINATIONS ->
                withSeals
                        ? board(4, "", ". 1 234", ". 234 1234")
                                .seal(22, Operation.ADD, 4)
                                .crossOut(4, 23, 32, 33)
                                .find(33)
                                .enter(3, 33)
                                .crossOut(3, 23, 32)
                        : board(4, "234 123", "1 4", "", ". 123 1234")
                                .cage(Operation.ADD, 4, 11, 12)
                                .cage(Operation.MULTIPLY, 6, 42, 43)
                                .find(11, 12)
                                .crossOut(24, 11, 12)
                                .crossOut(14, 42, 43);
            case CURRENT_COMBINATIONS ->
                withSeals
                        ? board(5, "", ". 245", ". . 345", "", ". 3 2")
                                .seal(22, Operation.ADD, 7)
                                .find(33)
                                .crossOut(5, 22)
                                .crossOut(4, 33)
                        : board(5, "", ". 245 345", "", "", ". 3 2")
                                .cage(Operation.ADD, 7, 22, 23)
                                .find(23)
                                .crossOut(5, 22)
                                .crossOut(4, 23);
            case LINE_ARRANGEMENTS ->
                board(5, "", "25 124 25 1345 134", "", "235 1234 235 145 235")
                        .rows(2)
                        .find(21, 23)
                        .crossOut(25, 22, 24)
                        .rows(4)
                        .find(42, 44)
                        .crossOut(235, 42, 44);
            case CLUE_CLAIMS_DIGIT ->
                withSeals
                        ? board(6, "", ". 136 136", "3 126 126 1245 456 24")
                                .seal(22, Operation.MULTIPLY, 6)
                                .rows(3)
                                .answer(2)
                                .crossOut(2, 34, 36)
                                .enter(4, 36)
                        : board(6, "", "", "12356 12356 12356 1245 236 45")
                                .cage(Operation.MULTIPLY, 30, 31, 32, 33)
                                .answer(5)
                                .rows(3)
                                .crossOut(5, 34, 36)
                                .enter(4, 36);
            case LINE_CLAIMS_DIGIT ->
                withSeals
                        ? board(6, "", ". 1256 1256", "1234 1256 1256 1345 234 345")
                                .seal(22, Operation.ADD, 7)
                                .rows(3)
                                .find(32, 33)
                                .answer(1)
                                .crossOut(1, 32, 33)
                                .rows(2)
                                .crossOut(6, 22, 23)
                        : board(6, "", "", "1235 1256 1256 345 234 1345")
                                .cage(Operation.ADD, 7, 32, 33)
                                .rows(3)
                                .find(32, 33)
                                .answer(1)
                                .crossOut(25, 32, 33);
            case LINE_SUM ->
                withSeals
                        ? board(5, "", ". . . . 1")
                                .seal(21, Operation.ADD, 7)
                                .seal(23, Operation.ADD, 5)
                                .rows(2, 3)
                                .find(35)
                                .enter(5, 35)
                        : board(5).cage(Operation.ADD, 5, 21, 22)
                                .cage(Operation.ADD, 7, 24, 25)
                                .cage(Operation.MULTIPLY, 8, 41, 42)
                                .cage(Operation.ADD, 4, 43, 44)
                                .rows(2)
                                .find(23)
                                .enter(3, 23)
                                .rows(4)
                                .enter(5, 45);
            case LINE_PRODUCT ->
                withSeals
                        ? board(6, "", "", ". . . . 1345 145", ". . . . 145 1456")
                                .seal(31, Operation.MULTIPLY, 6)
                                .seal(33, Operation.MULTIPLY, 12)
                                .rows(3)
                                .answer(2)
                                .rows(3, 4)
                                .answer(4)
                                .crossOut(36, 35, 46)
                        : board(6, "", "", "", "", ". . . . 2356")
                                .cage(Operation.MULTIPLY, 30, 21, 22, 23)
                                .cage(Operation.MULTIPLY, 6, 25, 26)
                                .cage(Operation.MULTIPLY, 12, 51, 52)
                                .cage(Operation.MULTIPLY, 6, 53, 54)
                                .rows(2)
                                .find(24)
                                .enter(4, 24)
                                .rows(5)
                                .crossOut(36, 55);
            case CROSSING_LINES ->
                board(5, ". 124", "12 134 235 345 125", "", "235 245 13 124 135", ". . . 345")
                        .rows(2)
                        .find(22, 24)
                        .rows(4)
                        .find(42, 44)
                        .rows(2, 4)
                        .crossOut(4, 12, 54);
            case CLUE_PAIR ->
                withSeals
                        ? board(6, "", ". . 1245")
                                .seal(22, Operation.ADD, 7)
                                .seal(23, Operation.SUBTRACT, 3)
                                .find(23, 33)
                                .suppose(2, 23)
                                .suppose(5, 32)
                                .suppose(5, 34)
                                .rows(3)
                                .crossOut(2, 23)
                        : board(6, "", "", "2346 2346 . 1236 1236")
                                .cage(Operation.MULTIPLY, 12, 31, 32)
                                .cage(Operation.MULTIPLY, 6, 34, 35)
                                .rows(3)
                                .find(31, 32)
                                .crossOut(23, 34, 35)
                                .crossOut(26, 31, 32);
            case TRIAL ->
                board(4, "12 . 13", "", "14 . 34")
                        .suppose(1, 11)
                        .rows(1)
                        .suppose(3, 13)
                        .column(1)
                        .suppose(4, 31)
                        .rows()
                        .find(33)
                        .crossOut(1, 11);
        };
    }

    /** In a row, one digit is a given, several are candidates, and a dot is an empty cell, as are all that are left out. */
    private TechniqueBoards board(int size, String... rows) {
        givens = Grid.empty(size);
        for (int cell = 0; cell < size * size; cell++) {
            List<String> row = Fields.split(cell / size < rows.length ? rows[cell / size] : "", ' ');
            String word = cell % size < row.size() ? row.get(cell % size) : ".";
            int digits = word.equals(".") ? Digits.NONE : digitSet(Integer.parseInt(word));
            givens = Digits.isSingle(digits) ? givens.with(cell, Digits.lowest(digits)) : givens;
            notes.add(Digits.isSingle(digits) ? Digits.NONE : digits);
        }
        return this;
    }

    private TechniqueBoards cage(Operation operation, int target, int... places) {
        clues.add(Cage.standard(operation, target, cells(places)));
        return this;
    }

    private TechniqueBoards seal(int northWest, Operation operation, int target) {
        clues.add(Seal.at(givens.size(), cells(northWest).get(0), operation, target));
        return this;
    }

    /** Shades these rows in the steps that follow. */
    private TechniqueBoards rows(int... numbers) {
        shaded = new ArrayList<>();
        for (int number : numbers) {
            shaded.addAll(Line.row(number - 1).cells(givens.size()));
        }
        return this;
    }

    private TechniqueBoards column(int number) {
        shaded = Line.column(number - 1).cells(givens.size());
        return this;
    }

    private TechniqueBoards find(int... places) {
        return step(GuidedBoard.Act.FIND, cells(places), cell -> List.of(0));
    }

    private TechniqueBoards answer(int digit) {
        return step(GuidedBoard.Act.ANSWER, List.of(0), cell -> List.of(digit));
    }

    private TechniqueBoards suppose(int digit, int place) {
        return step(GuidedBoard.Act.SUPPOSE, cells(place), cell -> List.of(digit));
    }

    private TechniqueBoards enter(int digit, int place) {
        return step(GuidedBoard.Act.ENTER, cells(place), cell -> List.of(digit));
    }

    /** From each cell, those of the digits that it has. */
    private TechniqueBoards crossOut(int digits, int... places) {
        return step(GuidedBoard.Act.CROSS_OUT, cells(places), cell -> Digits.list(notes.get(cell) & digitSet(digits)));
    }

    private TechniqueBoards step(GuidedBoard.Act act, List<Integer> cells, IntFunction<List<Integer>> digits) {
        List<GuidedBoard.Move> moves = new ArrayList<>();
        cells.forEach(cell -> digits.apply(cell).forEach(digit -> moves.add(new GuidedBoard.Move(act, cell, digit))));
        int index = steps.size();
        steps.add(new GuidedBoard.Step(
                moves, () -> LessonWords.steps(technique, game).get(index), shaded, null));
        return this;
    }

    private List<Integer> cells(int... places) {
        List<Integer> cells = new ArrayList<>();
        for (int place : places) {
            cells.add((place / 10 - 1) * givens.size() + place % 10 - 1);
        }
        return cells;
    }

    private static int digitSet(int written) {
        return written == 0 ? Digits.NONE : Digits.of(written % 10) | digitSet(written / 10);
    }
}
