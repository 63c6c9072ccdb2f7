package brassatlas.solver;

import brassatlas.proof.Measure;
import brassatlas.proof.Subject;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Lists;
import brassatlas.puzzle.Puzzle;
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
    private final int[] amounts = new int[MAX_COMBINATIONS];
    private final TotalPart[] cellParts = new TotalPart[Puzzle.LARGEST_SIZE * Puzzle.LARGEST_SIZE];
    private final int[] clueNumbers = new int[Measure.MAX_LINES * Puzzle.LARGEST_SIZE];

    /** The top bit of each lane. One of them is set in a difference of amounts where any lane falls short. */
    private final int signs;

    /** The parts whose amount is undecided. */
    private final TotalPart[] open = new TotalPart[clueNumbers.length];

    /** For each row, the columns of the cells that the clues' parts cover. */
    private final int[] covered = new int[Puzzle.LARGEST_SIZE];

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
        signs = measure == Measure.SUM ? Integer.MIN_VALUE : 0x80808080;
        for (int cell = 0; cell < cellParts.length; cell++) {
            cellParts[cell] = new TotalPart(Puzzle.LARGEST_SIZE);
            cellParts[cell].cell = cell;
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
        for (LiveClue clue : position.clues) {
            clue.shape.follow(position.candidates);
        }
        for (int cell = 0; cell < position.candidates.length; cell++) {
            cellParts[cell].version = Digits.NONE;
        }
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
        Arrays.fill(covered, 0);
        clueCount = 0;
        openCount = 0;
        decided = 0;
        least = 0;
        most = 0;
        mixedParityCount = 0;
        for (LiveClue clue : position.clues) {
            if ((clue.lines & band) != 0
                    && clue.hasAtMost(MAX_COMBINATIONS)
                    && ClueInLineRule.isWithinReach(clue)
                    && (clue.shape.clue instanceof Cage || liesFree(position.lines, clue, band))) {
                for (int cell : clue.cells) {
                    covered[position.lines.rowOf[cell]] |= 1 << position.lines.columnOf[cell];
                }
                position.spend(clue.count);
                clueNumbers[clueCount++] = clue.number;
                countIn(partOf(position.lines, clue, clue.lines & band));
            }
        }
        for (int rest = band; rest != 0; rest &= rest - 1) {
            for (int cell : position.lines.cells[Integer.numberOfTrailingZeros(rest)]) {
                if (!isCovered(position.lines, cell)) {
                    countIn(partOf(cell, position.candidates[cell]));
                }
            }
        }
    }

    private boolean liesFree(Lines lines, LiveClue seal, int band) {
        for (int cell : seal.cells) {
            if ((lines.through(cell) & band) == 0 || isCovered(lines, cell)) {
                return false;
            }
        }
        return true;
    }

    private boolean isCovered(Lines lines, int cell) {
        return (covered[lines.rowOf[cell]] >> lines.columnOf[cell] & 1) != 0;
    }

    /** Most parts recur from one band of lines to the next, and from one look or solve to the next. */
    private TotalPart partOf(Lines lines, LiveClue clue, int lineSet) {
        TotalPart part = clue.shape.partFor(lineSet, measure);
        part.clue = clue;
        if (part.lines != lineSet || part.version != clue.shape.version) {
            part.lines = lineSet;
            part.version = clue.shape.version;
            int places = clue.placesIn(lines, lineSet);
            part.cell = clue.cells[Integer.numberOfTrailingZeros(places)];
            clue.addUp(places, digitAmounts, amounts);
            part.summarise(amounts, clue.count, measure);
        }
        return part;
    }

    private TotalPart partOf(int cell, int candidates) {
        TotalPart part = cellParts[cell];
        if (part.version != candidates) {
            part.version = candidates;
            int count = 0;
            for (int rest = candidates; rest != Digits.NONE; rest &= rest - 1) {
                amounts[count++] = digitAmounts[Digits.lowest(rest)];
            }
            part.summarise(amounts, count, measure);
        }
        return part;
    }

    private void countIn(TotalPart part) {
        if (part.distinctCount == 1) {
            decided += part.least;
        } else {
            open[openCount++] = part;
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
            clue.addUp(clue.placesIn(position.lines, band), digitAmounts, amounts);
            for (int i = 0; i < clue.count; i++) {
                if (othersCanComplete(index, amounts[i])) {
                    clue.gather(i, used);
                }
            }
            used.strikeUnused(clue, found);
        }
        if (found.needsStep()) {
            List<Integer> clues = Lists.generate(clueCount, i -> clueNumbers[i]);
            found.addStep(technique(), new Subject(part.cell, Digits.NONE, position.lines.allNamed(band), clues));
        }
    }

    private boolean othersCanComplete(int index, int amount) {
        TotalPart part = open[index];
        int low = decided + amount + least - part.least;
        int high = decided + amount + most - part.most;
        if ((((total - low) | (high - total)) & signs) != 0) {
            return false;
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
