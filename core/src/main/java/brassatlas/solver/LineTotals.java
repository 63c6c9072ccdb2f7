package brassatlas.solver;

import brassatlas.proof.Measure;
import brassatlas.proof.Subject;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * One to three neighbouring lines have a known sum and product. They are cut into parts, and a part loses the
 * combinations whose amount the other parts cannot make up to that total.
 */
final class LineTotals implements Rule {
    /** A clue with more live combinations than this is counted cell by cell. */
    static final int MAX_COMBINATIONS = 256;

    private final Measure measure;
    private final int[] digitAmounts = new int[Puzzle.LARGEST_SIZE + 1];
    private final Support used = new Support();
    private final boolean[] covered = new boolean[Puzzle.LARGEST_SIZE * Puzzle.LARGEST_SIZE];
    private final int[] clueNumbers = new int[Measure.MAX_LINES * Puzzle.LARGEST_SIZE];

    /** The parts whose amount is undecided come first; the rest of the array is spare. */
    private final TotalPart[] open = new TotalPart[Measure.MAX_LINES * Puzzle.LARGEST_SIZE + 1];

    private int clueCount;
    private int openCount;

    /** The total, the amount of the decided parts, and the bounds of the open ones. */
    private int total;

    private int decided;
    private int least;
    private int most;
    private int mixedParityCount;

    LineTotals(Measure measure) {
        this.measure = measure;
        for (int i = 0; i < open.length; i++) {
            open[i] = new TotalPart();
        }
    }

    @Override
    public Technique technique() {
        return measure.technique();
    }

    @Override
    public void scan(Position position, int since, FoundSteps found) {
        if (!measure.appliesTo(position.values, position.size)) {
            return;
        }
        for (int digit = 1; digit <= position.size; digit++) {
            digitAmounts[digit] = measure.amount(position.values, digit);
        }
        int lineTotal = measure.lineTotal(position.values, position.size);
        int changed = changedLines(position, since);
        for (int count = 1; count <= Measure.MAX_LINES && count < position.size; count++) {
            for (int first = 0; first < position.lines.count; first++) {
                int band = ((1 << count) - 1) << first;
                if (first % position.size + count <= position.size && (band & changed) != 0) {
                    total = count * lineTotal;
                    cut(position, band);
                    for (int i = 0; i < openCount; i++) {
                        narrow(position, band, i, found);
                    }
                }
            }
        }
    }

    private static int changedLines(Position position, int since) {
        int changed = 0;
        for (int line = 0; line < position.lines.count; line++) {
            changed |= position.lineChangedAt[line] > since ? 1 << line : 0;
        }
        for (LiveClue clue : position.clues) {
            changed |= clue.changedAt > since ? clue.lines : 0;
        }
        return changed;
    }

    /** The parts are the cages, then the seals that lie wholly inside and overlap no earlier part, then lone cells. */
    private void cut(Position position, int band) {
        Arrays.fill(covered, false);
        clueCount = 0;
        openCount = 0;
        decided = 0;
        least = 0;
        most = 0;
        mixedParityCount = 0;
        for (LiveClue clue : position.clues) {
            if ((clue.lines & band) != 0 && clue.hasAtMost(MAX_COMBINATIONS) && ClueInLineRule.isWithinReach(clue)) {
                int places = clue.placesIn(position.lines, band);
                if (clue.clue instanceof Cage || (Integer.bitCount(places) == clue.cells.length && isUncovered(clue))) {
                    for (int cell : clue.cells) {
                        covered[cell] = true;
                    }
                    position.spend(clue.count);
                    clueNumbers[clueCount++] = clue.number;
                    open[openCount].fillFromClue(clue, places, digitAmounts, measure);
                    countIn(open[openCount]);
                }
            }
        }
        for (int rest = band; rest != 0; rest &= rest - 1) {
            for (int cell : position.lines.cells[Integer.numberOfTrailingZeros(rest)]) {
                if (!covered[cell]) {
                    open[openCount].fillFromCell(cell, position.candidates[cell], digitAmounts, measure);
                    countIn(open[openCount]);
                }
            }
        }
    }

    private boolean isUncovered(LiveClue clue) {
        for (int cell : clue.cells) {
            if (covered[cell]) {
                return false;
            }
        }
        return true;
    }

    private void countIn(TotalPart part) {
        if (part.distinctCount == 1) {
            decided += part.least;
        } else {
            openCount++;
            least += part.least;
            most += part.most;
            mixedParityCount += part.hasFixedParity ? 0 : 1;
        }
    }

    private void narrow(Position position, int band, int index, FoundSteps found) {
        TotalPart part = open[index];
        int possible = 0;
        for (int i = 0; i < part.distinctCount; i++) {
            possible += othersCanComplete(index, part.distinct[i]) ? 1 : 0;
        }
        if (possible == part.distinctCount) {
            return;
        }
        LiveClue clue = part.clue;
        if (clue == null) {
            for (int digit = 1; digit <= position.size; digit++) {
                if (!othersCanComplete(index, digitAmounts[digit])) {
                    found.strike(part.cell, Digits.of(digit));
                }
            }
        } else {
            used.clear(clue);
            for (int i = 0; i < clue.count; i++) {
                if (othersCanComplete(index, part.amounts[i])) {
                    clue.gather(i, used);
                }
            }
            used.strikeUnused(clue, found);
        }
        if (found.needsStep()) {
            List<Integer> clues = new ArrayList<>();
            for (int i = 0; i < clueCount; i++) {
                clues.add(clueNumbers[i]);
            }
            found.addStep(technique(), new Subject(part.cell, Digits.NONE, position.lines.allNamed(band), clues));
        }
    }

    private boolean othersCanComplete(int index, int amount) {
        TotalPart part = open[index];
        int low = decided + amount + least - part.least;
        int high = decided + amount + most - part.most;
        for (int lane = 0; lane < measure.lanes(); lane++) {
            int wanted = measure.count(total, lane);
            if (wanted < measure.count(low, lane) || wanted > measure.count(high, lane)) {
                return false;
            }
        }
        if (openCount - 1 <= Measure.MAX_OPEN_PARTS) {
            return canMake(total - decided - amount, 0, index);
        }
        boolean parityIsKnown = measure == Measure.SUM && mixedParityCount == (part.hasFixedParity ? 0 : 1);
        return !parityIsKnown || ((total - low) & 1) == 0;
    }

    /** Whether the open parts from {@code from} on, but for {@code skipped}, can make exactly this amount. */
    private boolean canMake(int amount, int from, int skipped) {
        if (from == openCount) {
            return amount == 0;
        }
        if (from == skipped) {
            return canMake(amount, from + 1, skipped);
        }
        for (int i = 0; i < open[from].distinctCount; i++) {
            if (canMake(amount - open[from].distinct[i], from + 1, skipped)) {
                return true;
            }
        }
        return false;
    }
}
