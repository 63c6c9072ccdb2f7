package brassatlas.text;

import brassatlas.proof.Subject;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Seal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The words for steps that weigh a clue against a line, or against another clue. */
final class OverlapWords {
    private OverlapWords() {}

    static List<String> clueClaims(StepScene scene) {
        Subject subject = scene.step().subject();
        Clue clue = scene.clue();
        String line = PuzzleWords.line(subject.line());
        List<Integer> inLine = cellsInLine(scene);
        List<List<Integer>> sets = Fillings.of(clue, inLine, scene.size(), scene.candidates());
        String claim = line + " gets its " + subject.digit() + " there";
        if (!Fillings.isSayable(sets)) {
            return List.of(
                    "Every way left to fill " + Phrases.clue(clue) + " puts " + Phrases.one(subject.digit()) + " in "
                            + line + ".",
                    Phrases.outcome(scene));
        }
        String fact = inLine.size() == clue.cells().size()
                ? Phrases.clue(clue) + " must be " + Fillings.arithmetic(clue, sets)
                : "in " + line + ", " + Phrases.clue(clue) + " must have " + Fillings.plain(sets);
        String way = sets.size() == 1 ? "that means " : sets.size() == 2 ? "either way, " : "in every case, ";
        return List.of(Phrases.sentence(fact), Phrases.sentence(way + claim), Phrases.outcome(scene));
    }

    static List<String> lineClaims(StepScene scene) {
        Subject subject = scene.step().subject();
        Clue clue = scene.clue();
        List<Integer> inLine = cellsInLine(scene);
        boolean whole = inLine.size() == clue.cells().size();
        String need = PuzzleWords.line(subject.line()) + " can get its " + Phrases.all(subject.digits()) + " only from "
                + Phrases.clue(clue);
        boolean bySeal = clue instanceof Seal;
        List<List<Integer>> sets =
                Fillings.of(clue, bySeal ? inLine : clue.cells(), scene.size(), scene.candidates(), digits -> {
                    int held = Digits.NONE;
                    for (int cell : inLine) {
                        held |= Digits.of(digits[clue.cells().indexOf(cell)]);
                    }
                    return (subject.digits() & ~held) == Digits.NONE;
                });
        String then;
        if (sets.isEmpty()) {
            return List.of(
                    Phrases.sentence(need),
                    "But no way left to fill it puts " + Phrases.all(subject.digits()) + " there.");
        } else if (!Fillings.isSayable(sets)) {
            then = "Only the ways of filling it with " + Phrases.all(subject.digits()) + " in that "
                    + Phrases.noun(subject.line().axis()) + " are left.";
        } else if (bySeal) {
            then = "Its two cells there must then be " + Fillings.plain(sets) + ", and each fixes its diagonal.";
        } else {
            then = "The cage must then be " + Fillings.arithmetic(clue, sets)
                    + (whole
                            ? "."
                            : ", with the " + Phrases.all(subject.digits()) + " in that "
                                    + Phrases.noun(subject.line().axis()) + ".");
        }
        return List.of(Phrases.sentence(need), then, Phrases.outcome(scene));
    }

    static List<String> pair(StepScene scene) {
        Clue clue = scene.clue();
        Clue neighbour =
                scene.puzzle().clues().get(scene.step().subject().clues().get(1));
        boolean namesakes = Phrases.clue(clue).equals(Phrases.clue(neighbour));
        String other = namesakes ? Phrases.located(neighbour, scene.size()) : Phrases.clue(neighbour);
        List<Integer> targets = scene.targets();
        String with = targets.size() == 1
                ? "With " + Phrases.any(scene.removedAnywhere()) + " in " + scene.cellName(targets.get(0))
                : "With a crossed-out " + Phrases.any(scene.removedAnywhere());
        String ours = ways(clue, scene, digits -> {
            for (int cell : targets) {
                if (Digits.contains(scene.removed(cell), digits[clue.cells().indexOf(cell)])) {
                    return true;
                }
            }
            return false;
        });
        String theirs = ways(neighbour, scene, digits -> true);
        return List.of(
                theirs.isEmpty()
                        ? "Look at the ways left to fill " + other + "."
                        : Phrases.sentence(other + " must " + theirs),
                with + ", " + Phrases.clue(clue)
                        + (ours.isEmpty()
                                ? " would leave no way to fill it."
                                : " would " + ours + ", which leaves no way to fill " + other + "."),
                Phrases.outcome(scene));
    }

    /** Such as "be 1+6 or 3+4"; empty where the ways are too many to say. */
    private static String ways(Clue clue, StepScene scene, Predicate<int[]> test) {
        List<List<Integer>> sets = Fillings.of(clue, clue.cells(), scene.size(), scene.candidates(), test);
        if (!Fillings.isSayable(sets) || (clue instanceof Seal && sets.size() > 2)) {
            return "";
        }
        return clue instanceof Seal ? "hold " + Fillings.plain(sets) : "be " + Fillings.arithmetic(clue, sets);
    }

    private static List<Integer> cellsInLine(StepScene scene) {
        List<Integer> cells = new ArrayList<>(scene.clue().cells());
        cells.retainAll(scene.step().subject().lineCells(scene.size()));
        return cells;
    }
}
