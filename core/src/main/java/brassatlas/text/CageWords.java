package brassatlas.text;

import brassatlas.proof.Candidates;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Operation;
import java.util.ArrayList;
import java.util.List;

/** The words for the two rules about a cage's combinations. */
final class CageWords {
    private final StepScene scene;
    private final Clue cage;
    private final int size;
    private final int[] known;
    private final List<Integer> open = new ArrayList<>();
    private final List<Integer> knownDigits = new ArrayList<>();

    /** What the open cells of a + or × cage still have to make. */
    private int rest;

    CageWords(StepScene scene) {
        this.scene = scene;
        cage = scene.clue();
        size = scene.size();
        known = scene.knownDigits();
        rest = cage.target();
        for (int cell : cage.cells()) {
            if (Digits.isSingle(scene.before(cell))) {
                knownDigits.add(Digits.lowest(scene.before(cell)));
                rest = less(rest, Digits.lowest(scene.before(cell)));
            } else {
                open.add(cell);
            }
        }
    }

    List<String> sentences() {
        boolean original = scene.step().technique() == Technique.ORIGINAL_COMBINATIONS;
        if (Fillings.of(cage, open, size, original ? known : scene.candidates()).isEmpty()) {
            return List.of(deadEnd());
        }
        if (open.size() == 1) {
            return lastCell();
        }
        if (original) {
            return original();
        }
        return open.size() == 2 ? partners() : current();
    }

    private String deadEnd() {
        if (knownDigits.isEmpty()) {
            return "Now the candidates in " + Phrases.clue(cage) + " cannot make " + cage.target() + ".";
        }
        return "With " + PuzzleWords.numbers(knownDigits, "and") + " in it, " + Phrases.clue(cage) + " cannot make "
                + cage.target() + (open.isEmpty() ? "." : " from the candidates left.");
    }

    private List<String> lastCell() {
        String sums = Fillings.arithmetic(cage, Fillings.of(cage, cage.cells(), size, known));
        return List.of(Phrases.sentence(has() + ", so it can only be " + sums), outcome(scene.targets()));
    }

    private List<String> original() {
        List<List<Integer>> sets = Fillings.of(cage, said(), size, known);
        List<String> sentences = new ArrayList<>();
        if (!Fillings.isSayable(sets)) {
            sentences.add(Phrases.sentence(task()));
            sentences.addAll(new CageLimitWords(scene, cage, open, rest).sentences());
            return sentences;
        }
        sentences.add(ways(sets));
        int used = Fillings.digitsOf(sets);
        List<Integer> special = scene.targets();
        special.removeIf(cell -> (scene.removed(cell) & used) == Digits.NONE);
        if (!special.isEmpty()) {
            sentences.add("Equal digits need different rows and columns.");
            sentences.add(outcome(special));
        } else if (scene.targets().size() == 1) {
            sentences.add(outcome(scene.targets()));
        } else if (sets.size() > 1) {
            int missing = Digits.upTo(size) & ~used;
            sentences.add(
                    Digits.count(missing) < Digits.count(used)
                            ? "None of these uses " + Phrases.any(missing) + "."
                            : "So only " + Phrases.all(used) + " can go there.");
        }
        return sentences;
    }

    /** Two open cells: each digit of one goes with certain digits of the other. */
    private List<String> partners() {
        List<String> sentences = new ArrayList<>();
        int usable =
                Fillings.digitsAt(cage, open.get(0), size, known) | Fillings.digitsAt(cage, open.get(1), size, known);
        List<List<Integer>> sets = Fillings.of(cage, said(), size, known);
        boolean listed = (scene.removedAnywhere() & ~usable) != Digits.NONE
                && Fillings.isSayable(sets)
                && !isDecidedByPartners();
        if (listed) {
            sentences.add(ways(sets));
        } else if (!knownDigits.isEmpty()) {
            sentences.add(Phrases.sentence(task()));
        }
        String in = sentences.isEmpty() ? "in " + Phrases.clue(cage) + ", " : "";
        int first = open.get(0);
        int second = open.get(1);
        if (scene.removed(first) == scene.removed(second) && !isDecidedByPartners()) {
            int wanted = matches(first, scene.removed(first), second);
            if (wanted != Digits.NONE && wanted == matches(second, scene.removed(second), first)) {
                String blocked = Phrases.any(scene.removed(first) & usable);
                sentences.add(Phrases.sentence(
                        in + "neither cell can be " + Phrases.any(wanted) + ", so neither can be " + blocked));
                if (listed || (scene.removed(first) & ~usable) != Digits.NONE) {
                    sentences.add(outcome(scene.targets()));
                }
                return sentences;
            }
        }
        for (int cell : scene.targets()) {
            int partner = cell == first ? second : first;
            int wanted = matches(cell, scene.removed(cell), partner);
            int blocked = scene.removed(cell) & matches(partner, known[partner], cell);
            if (Digits.count(scene.before(partner)) <= Phrases.FEW) {
                sentences.add(Phrases.sentence(in + name(partner) + " is " + Phrases.any(scene.before(partner))
                        + ", which can only go with " + Phrases.any(matches(partner, scene.before(partner), cell))));
            } else if (wanted != Digits.NONE) {
                sentences.add(Phrases.sentence(in + name(partner) + " cannot be " + Phrases.any(wanted) + ", so "
                        + name(cell) + " cannot be " + Phrases.any(blocked)));
                if (blocked == scene.removed(cell) && Digits.count(scene.after(cell)) > 2) {
                    in = "";
                    continue;
                }
            }
            if (!listed && Digits.count(scene.before(partner)) > Phrases.FEW && blocked != scene.removed(cell)) {
                sentences.add(Phrases.sentence((wanted == Digits.NONE ? in : "") + "nothing goes with "
                        + Phrases.any(scene.removed(cell) & ~blocked)));
            }
            sentences.add(outcome(List.of(cell)));
            in = "";
        }
        return sentences;
    }

    /** Whether each cell that loses digits faces a cell with so few that they can be named. */
    private boolean isDecidedByPartners() {
        for (int cell : open) {
            if (!scene.targets().equals(List.of(cell)) && Digits.count(scene.before(cell)) > Phrases.FEW) {
                return false;
            }
        }
        return true;
    }

    /** The digits of {@code partner} that go with any of these in {@code cell}. */
    private int matches(int cell, int digits, int partner) {
        int[] supposed = known.clone();
        supposed[cell] = digits;
        return Fillings.digitsAt(cage, partner, size, supposed);
    }

    /** Three or more open cells: each digit that goes would leave the others something that they cannot make. */
    private List<String> current() {
        List<List<Integer>> sets = Fillings.of(cage, said(), size, known);
        List<List<Integer>> live = Fillings.of(cage, said(), size, scene.candidates());
        String opening = Fillings.isSayable(sets) ? ways(sets) : Phrases.sentence(task());
        if (Fillings.isSayable(live) && (Fillings.digitsOf(live) & scene.removedAnywhere()) == Digits.NONE) {
            return List.of(
                    opening,
                    "The candidates allow only " + Fillings.arithmetic(cage, live) + ".",
                    outcome(scene.targets()));
        }
        List<String> sentences = new ArrayList<>(List.of(opening));
        for (int cell : scene.targets()) {
            String reason = whyNot(cell, sets);
            if (!sentences.contains(reason)) {
                sentences.add(reason);
            }
        }
        sentences.add(outcome(scene.targets()));
        return sentences;
    }

    private String whyNot(int cell, List<List<Integer>> sets) {
        List<Integer> others = new ArrayList<>(open);
        others.remove(Integer.valueOf(cell));
        if (Fillings.isSayable(sets) && isSumOrProduct()) {
            for (int digit : Digits.list(Fillings.sharedBy(sets) & scene.after(cell))) {
                if (Candidates.places(scene.candidates(), others, Digits.of(digit))
                        .isEmpty()) {
                    return "That takes " + Phrases.one(digit) + ", and only one of its cells can hold it.";
                }
            }
        }
        int removed = scene.removed(cell);
        int[] supposed = known.clone();
        supposed[cell] = removed;
        List<List<Integer>> ways = Fillings.of(cage, others, size, supposed);
        String with =
                "With " + Phrases.any(removed) + " in " + name(cell) + ", the other " + Phrases.number(others.size());
        if (ways.isEmpty() || !isSumOrProduct() || Digits.count(removed) > Phrases.FEW) {
            return with + " cells' candidates cannot make up the rest.";
        }
        if (Fillings.isSayable(ways)) {
            return with + " would be " + Fillings.arithmetic(cage, ways) + ", which their candidates do not allow.";
        }
        return with + " would have to make " + leftovers(removed) + ", and their candidates cannot.";
    }

    private String leftovers(int digits) {
        List<Integer> leftovers = new ArrayList<>();
        for (int digit : Digits.list(digits)) {
            if (cage.operation() == Operation.ADD ? digit < rest : rest % digit == 0) {
                leftovers.add(less(rest, digit));
            }
        }
        return PuzzleWords.numbers(leftovers, "or");
    }

    /** What the open cells have to do. */
    private String task() {
        String verb = cage.operation() == Operation.ADD
                ? " add up to "
                : cage.operation() == Operation.MULTIPLY ? " multiply to " : " make ";
        if (knownDigits.isEmpty()) {
            return "the " + cells(open.size()) + " of " + Phrases.clue(cage)
                    + (cage.operation() == Operation.SUBTRACT ? " differ by " : verb) + cage.target();
        }
        return has() + ", so its other " + cells(open.size())
                + (isSumOrProduct() ? verb + rest : " must complete " + cage.target());
    }

    private String has() {
        return Phrases.clue(cage) + " has "
                + (knownDigits.size() == 1 ? Phrases.one(knownDigits.get(0)) : PuzzleWords.numbers(knownDigits, "and"));
    }

    private String outcome(List<Integer> cells) {
        return "So " + Phrases.result(scene, cells) + ".";
    }

    /** In a cage of two cells, such as "the left cell". */
    private String name(int cell) {
        if (cage.cells().size() > 2) {
            return scene.cellName(cell);
        }
        boolean first = cell == cage.firstCell();
        if (cage.cells().get(1) == cage.firstCell() + 1) {
            return first ? "the left cell" : "the right cell";
        }
        return first ? "the top cell" : "the bottom cell";
    }

    /** The cells whose digits are said as a sum: those of a + or × cage that are open, and all of any other. */
    private List<Integer> said() {
        return isSumOrProduct() ? open : cage.cells();
    }

    private String ways(List<List<Integer>> sets) {
        String sums = Fillings.arithmetic(cage, sets);
        if (knownDigits.isEmpty()) {
            return PuzzleWords.label(cage) + " in " + cells(open.size()) + " can only be " + sums + ".";
        }
        return Phrases.sentence(isSumOrProduct() ? task() + ": " + sums : has() + ", so it can only be " + sums);
    }

    private boolean isSumOrProduct() {
        return cage.operation() == Operation.ADD || cage.operation() == Operation.MULTIPLY;
    }

    private int less(int amount, int digit) {
        return cage.operation() == Operation.MULTIPLY ? amount / digit : amount - digit;
    }

    private static String cells(int count) {
        return Phrases.number(count) + " cells";
    }
}
