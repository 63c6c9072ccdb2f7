package brassatlas.text;

import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Seal;
import java.util.ArrayList;
import java.util.List;

/** The pieces that the sentences of every technique share. */
final class Phrases {
    private static final List<String> NUMBERS =
            List.of("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine");

    /** A cell with this many candidates or fewer is described by what it keeps. */
    static final int FEW = 3;

    private Phrases() {}

    static String number(int count) {
        return count < NUMBERS.size() ? NUMBERS.get(count) : String.valueOf(count);
    }

    /** Such as "2, 3 and 5". */
    static String all(int digits) {
        return PuzzleWords.numbers(Digits.list(digits), "and");
    }

    /** Such as "2, 3 or 5". */
    static String any(int digits) {
        return PuzzleWords.numbers(Digits.list(digits), "or");
    }

    /** Such as "a 5" or "an 8". */
    static String one(int digit) {
        return (digit == 8 ? "an " : "a ") + digit;
    }

    static String sentence(String text) {
        return PuzzleWords.capitalized(text) + ".";
    }

    /** Such as "the 12× cage". */
    static String clue(Clue clue) {
        return "the " + PuzzleWords.label(clue) + (clue instanceof Seal ? " seal" : " cage");
    }

    /** Such as "the 12× cage at row 2, column 3". */
    static String located(Clue clue, int size) {
        int cell = clue.firstCell();
        return clue(clue) + (clue instanceof Seal ? " below and right of " : " at ") + PuzzleWords.cell(size, cell);
    }

    /** Such as "rows 1 and 2" or "row 3 and column 1". */
    static String lines(List<Line> lines) {
        List<String> groups = new ArrayList<>();
        for (Line.Axis axis : Line.Axis.values()) {
            int numbers = Digits.NONE;
            for (Line line : lines) {
                numbers |= line.axis() == axis ? Digits.of(line.index() + 1) : Digits.NONE;
            }
            if (numbers != Digits.NONE) {
                groups.add(noun(axis) + (Digits.isSingle(numbers) ? " " : "s ") + all(numbers));
            }
        }
        return PuzzleWords.listed(groups, "and");
    }

    static String noun(Line.Axis axis) {
        return axis == Line.Axis.ROW ? "row" : "column";
    }

    /** Where cells of one line stand in it, such as "columns 1 and 4". */
    static String within(Line line, List<Integer> cells, int size) {
        List<Line> crossing = new ArrayList<>();
        for (int cell : cells) {
            crossing.add(line.axis() == Line.Axis.ROW ? Line.column(cell % size) : Line.row(cell / size));
        }
        return lines(crossing);
    }

    /** What the step does, as a sentence that follows its reason. */
    static String outcome(StepScene scene) {
        return "So " + result(scene, scene.targets()) + ".";
    }

    /** What the step does to some of its cells, as a clause. */
    static String result(StepScene scene, List<Integer> cells) {
        int first = cells.get(0);
        if (cells.size() == 1) {
            return scene.cellName(first) + fate(scene, first);
        }
        int removed = Digits.NONE;
        int kept = Digits.NONE;
        boolean keepAlike = true;
        String settled = "";
        for (int cell : cells) {
            removed |= scene.removed(cell);
            kept |= scene.after(cell);
            keepAlike &= scene.after(cell) == scene.after(first);
            if (scene.after(cell) == Digits.NONE || (settled.isEmpty() && Digits.isSingle(scene.after(cell)))) {
                settled = ", and " + scene.cellName(cell) + fate(scene, cell);
            }
        }
        String where = cells.size() == 2 ? "both marked cells" : "the " + number(cells.size()) + " marked cells";
        if (keepAlike && kept != Digits.NONE && Digits.count(kept) <= Math.max(2, Digits.count(removed))) {
            return where + fate(scene, first);
        }
        if ((kept & removed) == Digits.NONE) {
            return all(removed) + (Digits.isSingle(removed) ? " is" : " are") + " ruled out of " + where + settled;
        }
        if (cells.size() == 2) {
            return result(scene, cells.subList(0, 1)) + "; " + result(scene, cells.subList(1, 2));
        }
        return "the marked cells keep only the candidates shown" + settled;
    }

    /** What becomes of one cell, to follow its name. */
    static String fate(StepScene scene, int cell) {
        int left = scene.after(cell);
        if (left == Digits.NONE) {
            return " has no digit left";
        }
        if (Digits.isSingle(left)) {
            return " must be " + Digits.lowest(left);
        }
        int count = Digits.count(left);
        return count <= FEW || count < Digits.count(scene.removed(cell))
                ? " can only be " + any(left)
                : " cannot be " + any(scene.removed(cell));
    }
}
