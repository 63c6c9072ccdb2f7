package brassatlas.text;

import brassatlas.proof.Measure;
import brassatlas.proof.Tally;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Line;
import java.util.ArrayList;
import java.util.List;

/** The words for line sums and products: the total, what is known of it, and what that leaves. */
final class TotalWords {
    /** A longer run of numbers is no explanation. */
    private static final int MAX_LISTED = 5;

    private final StepScene scene;
    private final Tally tally;
    private final boolean isSum;
    private final List<Tally.Share> open;

    /** The amounts that the step rules out for its own share. */
    private final List<Integer> refused = new ArrayList<>();

    /** The total, less the shares that are decided. */
    private int rest;

    TotalWords(StepScene scene) {
        this.scene = scene;
        tally = scene.tally();
        isSum = tally.measure() == Measure.SUM;
        open = tally.openOthers();
        rest = tally.total();
        for (Tally.Share share : tally.others()) {
            rest -= share.isOpen() ? 0 : share.amounts().get(0);
        }
        for (int cell : scene.targets()) {
            int[] supposed = scene.candidates();
            supposed[cell] = scene.removed(cell);
            for (int amount : Tally.of(
                            scene.step(), scene.size(), scene.puzzle().clues(), supposed)
                    .orElseThrow()
                    .own()
                    .amounts()) {
                if (!refused.contains(amount)) {
                    refused.add(amount);
                }
            }
        }
    }

    List<String> sentences() {
        List<String> sentences = new ArrayList<>(List.of(total()));
        if (!fits(rest, tally.total()) || tally.othersTotals().isEmpty()) {
            sentences.add("What is there already cannot fit that total.");
            return sentences;
        }
        if (open.isEmpty()) {
            sentences.add(
                    decided("Everything else there makes ") + ", which leaves " + value(rest) + " for " + own() + ".");
        } else {
            if (rest != tally.total()) {
                sentences.add(decided("The parts already known make ") + ", which leaves " + value(rest) + ".");
            }
            sentences.addAll(reasons());
        }
        sentences.add(outcome());
        return sentences;
    }

    private String total() {
        List<Line> lines = scene.step().subject().lines();
        String one = value(tally.measure().lineTotal(scene.size()));
        if (lines.size() == 1) {
            return Phrases.sentence(Phrases.lines(lines) + (isSum ? " adds up to " : " multiplies to ") + one);
        }
        return Phrases.sentence(Phrases.lines(lines)
                + (isSum
                        ? " add up to " + lines.size() + "×" + one + " = " + tally.total()
                        : " each multiply to " + one + ", and together to " + value(tally.total())));
    }

    /** The decided shares as arithmetic, with the cells in no clue taken together where they are many. */
    private String decided(String opening) {
        List<String> terms = new ArrayList<>();
        for (Tally.Share share : tally.others()) {
            if (!share.isOpen()) {
                terms.add(value(share.amounts().get(0)));
            }
        }
        String sum = value(tally.total() - rest);
        if (terms.size() < 2 || terms.size() > MAX_LISTED + 2) {
            return opening + sum;
        }
        return opening + String.join(isSum ? "+" : "×", terms) + " = " + sum;
    }

    /** Why the other open shares cannot go with the refused amounts: exactly, where that is short, or by bounds. */
    private List<String> reasons() {
        List<Integer> left = new ArrayList<>();
        if (open.size() == 1 && open.get(0).amounts().size() <= MAX_LISTED) {
            for (int amount : open.get(0).amounts()) {
                if (fits(rest - amount, rest) && isOwnSize(rest - amount)) {
                    left.add(rest - amount);
                }
            }
            String makes =
                    name(open.get(0)) + makes(open.get(0)) + values(open.get(0).amounts());
            return List.of(Phrases.sentence(
                    makes + (left.isEmpty() ? ", which cannot fit" : ", leaving " + values(left) + " for " + own())));
        }
        List<String> reasons = new ArrayList<>();
        for (int amount : refused) {
            String reason =
                    !tally.isWithinBounds(amount) ? bound(amount) : !tally.hasRightParity(amount) ? parity() : null;
            if (reason == null) {
                left.add(amount);
            } else if (!reasons.contains(reason)) {
                reasons.add(reason);
            }
        }
        if (!left.isEmpty()) {
            reasons.addAll(exactly(left));
        }
        return reasons;
    }

    /** Why the other open shares leave too little room for an amount, or too much. */
    private String bound(int amount) {
        int lane = 0;
        while (isWithinBounds(amount, lane)) {
            lane++;
        }
        int wanted = Measure.lane(rest, lane);
        boolean most = Measure.lane(amount, lane) <= wanted - openBound(lane, false);
        int theirs = openBound(lane, most);
        String theirLimit = most ? "at most " : "at least ";
        String ownLimit = most ? "at least " : "at most ";
        List<String> terms = new ArrayList<>();
        List<String> takers = new ArrayList<>();
        for (Tally.Share share : open) {
            terms.add(String.valueOf(share.bound(lane, most)));
            if (share.bound(lane, most) > 0) {
                takers.add(name(share));
            }
        }
        if (isSum) {
            String sum = terms.size() > 1 && terms.size() <= MAX_LISTED + 2 ? String.join("+", terms) + " = " : "";
            return Phrases.sentence(others() + theirLimit + sum + theirs + ", leaving " + ownLimit
                    + Math.max(0, wanted - theirs) + " for " + own());
        }
        String factors = "There " + (wanted == 1 ? "is " : "are ") + factors(wanted, Measure.PRIMES.get(lane)) + " in "
                + value(rest);
        String left = (wanted <= theirs ? "none" : ownLimit + Phrases.number(wanted - theirs)) + " for " + own() + ".";
        if (theirs == 0) {
            return factors + (most ? ". No other open part has any" : "") + ", which leaves " + left;
        }
        String who = takers.size() > 2 ? "the other open parts" : PuzzleWords.listed(takers, "and");
        boolean single = takers.size() == 1 && !who.contains(" cells of ");
        return factors + "; " + who + (single ? " takes " : " take ") + theirLimit + Phrases.number(theirs)
                + ", leaving " + left;
    }

    private boolean isWithinBounds(int amount, int lane) {
        int wanted = Measure.lane(rest, lane) - Measure.lane(amount, lane);
        return wanted >= openBound(lane, false) && wanted <= openBound(lane, true);
    }

    private int openBound(int lane, boolean most) {
        return tally.othersBound(lane, most) - Measure.lane(tally.total() - rest, lane);
    }

    private String parity() {
        int theirs = 0;
        for (Tally.Share share : open) {
            theirs += share.amounts().get(0);
        }
        return Phrases.sentence(others() + "an " + oddOrEven(theirs) + " total in every case, leaving an "
                + oddOrEven(rest - theirs) + " number for " + own());
    }

    private List<String> exactly(List<Integer> amounts) {
        List<String> sentences = new ArrayList<>();
        List<Integer> needed = new ArrayList<>();
        for (int amount : amounts) {
            needed.add(rest - amount);
        }
        List<String> facts = new ArrayList<>();
        for (Tally.Share share : open) {
            if (share.amounts().size() <= MAX_LISTED) {
                facts.add(name(share) + makes(share) + values(share.amounts()));
            }
        }
        if (facts.size() == open.size()) {
            sentences.add(Phrases.sentence(String.join(", and ", facts)));
        }
        String who = open.size() == 1 ? name(open.get(0)) : "the other two parts";
        sentences.add(
                amounts.size() > MAX_LISTED
                        ? "Few totals for " + own() + " leave one that " + who + " can make."
                        : "With " + values(amounts) + " for " + own() + ", " + who + " would have to make "
                                + values(needed) + ", and cannot.");
        return sentences;
    }

    private String outcome() {
        Clue clue = tally.own().clue();
        boolean outside = clue != null && !tally.own().cells().containsAll(scene.targets());
        return (outside ? "The rest of its cage must match, so " : "So ") + Phrases.result(scene, scene.targets())
                + ".";
    }

    private String others() {
        return open.size() == 1 ? name(open.get(0)) + makes(open.get(0)) : "the other open parts make ";
    }

    private String own() {
        return name(tally.own());
    }

    private String name(Tally.Share share) {
        Clue clue = share.clue();
        if (clue == null || share.cells().size() == 1) {
            return scene.cellName(share.cells().get(0));
        }
        return (isWhole(share) ? "" : Phrases.number(share.cells().size()) + " cells of ") + Phrases.clue(clue);
    }

    private static String makes(Tally.Share share) {
        return share.cells().size() == 1 ? " is " : isWhole(share) ? " makes " : " make ";
    }

    private static boolean isWhole(Tally.Share share) {
        Clue clue = share.clue();
        return clue != null && clue.cells().size() == share.cells().size();
    }

    /** Whether the step's own cells could give this amount with any digits at all. */
    private boolean isOwnSize(int amount) {
        int cells = tally.own().cells().size();
        return (cells > 1 || number(amount) <= scene.size()) && (!isSum || amount >= cells);
    }

    /** Whether an amount is a possible part of a whole: nowhere negative, and nowhere larger. */
    private boolean fits(int amount, int whole) {
        for (int lane = 0; lane < Measure.PRIMES.size(); lane++) {
            if (Measure.lane(amount, lane) > Measure.lane(whole, lane)) {
                return false;
            }
        }
        return true;
    }

    private String values(List<Integer> amounts) {
        List<Integer> rising = new ArrayList<>(amounts);
        rising.sort((a, b) -> Long.compare(number(a), number(b)));
        List<String> numbers = new ArrayList<>();
        for (int amount : rising) {
            numbers.add(value(amount));
        }
        return PuzzleWords.listed(numbers, "or");
    }

    private String value(int amount) {
        return String.valueOf(number(amount));
    }

    private long number(int amount) {
        if (isSum) {
            return amount;
        }
        long product = 1;
        for (int lane = 0; lane < Measure.PRIMES.size(); lane++) {
            for (int i = 0; i < Measure.lane(amount, lane); i++) {
                product *= Measure.PRIMES.get(lane);
            }
        }
        return product;
    }

    private static String factors(int count, int prime) {
        return Phrases.number(count) + (count == 1 ? " factor of " : " factors of ") + prime;
    }

    private static String oddOrEven(int number) {
        return number % 2 == 0 ? "even" : "odd";
    }
}
