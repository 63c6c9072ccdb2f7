package brassatlas.solver.hint;

import brassatlas.proof.Argument;
import brassatlas.proof.Limit;
import brassatlas.proof.Way;
import brassatlas.puzzle.Digits;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Lists a piece's ways, with what holds it to them. */
record WayList(StartingPoint ground, Fillings table) {
    /** Null where they number more than {@code most}, or none. */
    Argument.@Nullable Ways argument(int[] premises, int most, boolean aboutPlaces) {
        WayWriter writer = new WayWriter(ground, table);
        List<Integer> open = open(premises);
        // A clue whose cells are all known has no rest, and is written whole.
        List<Way> ways = writer.upTo(most, table.live(premises), cell -> open.isEmpty() || open.contains(cell));
        boolean ofRest = writer.hasRemainder() && !open.isEmpty() && open.size() < table.cells.length;
        return ways.isEmpty()
                ? null
                : new Argument.Ways(table.piece.clue, ofRest, ways, limit(premises, ways.size(), aboutPlaces));
    }

    /** What it costs to check the list, and to see why it is no longer. */
    int weight(int[] premises) {
        int[] held = ground.held(premises);
        int ways = table.wayCount(premises);
        int unlimited = table.covers(held) ? table.wayCount(held) : Fillings.MAX_WAYS + 1;
        return open(premises).size()
                + CluePattern.weightOfWays(ways)
                + (unlimited == ways ? 0 : 3 + 2 * (unlimited - ways));
    }

    /** The digits that appear in the list. */
    int listed(int[] premises) {
        int[] used = table.used(premises);
        boolean hasRemainder = new WayWriter(ground, table).hasRemainder();
        int listed = Digits.NONE;
        for (int place = 0; place < used.length; place++) {
            listed |= hasRemainder && Digits.isSingle(premises[table.cells[place]]) ? Digits.NONE : used[place];
        }
        return listed;
    }

    /** "It has no room for a 1" is easier than a 1 missing here and a 6 there. Null where that is not enough. */
    int @Nullable [] withoutWholeDigits(int[] candidates, Predicate<int[]> suffice) {
        int[] open = Cells.of(Cells.where(table.cells, cell -> !ground.isPlaced(cell)));
        int barred = ground.all & ~Cells.digitsIn(open, candidates);
        if (!suffice.test(without(open, barred)) || open(candidates).size() < open.length) {
            return null;
        }
        int sighted = ground.all & ~Cells.digitsIn(open, ground.sighted);
        for (int spare : List.of(barred & ~sighted, barred & sighted)) {
            for (int digit : Digits.list(spare)) {
                barred &= suffice.test(without(open, barred & ~Digits.of(digit))) ? ~Digits.of(digit) : barred;
            }
        }
        return without(open, barred);
    }

    List<Integer> open(int[] candidates) {
        return Cells.where(table.cells, cell -> !Digits.isSingle(candidates[cell]));
    }

    private int[] without(int[] open, int digits) {
        int[] premises = ground.placed.clone();
        for (int cell : open) {
            premises[cell] &= ~digits;
        }
        return premises;
    }

    private Limit limit(int[] premises, int wayCount, boolean aboutPlaces) {
        int[] held = ground.held(premises);
        int[] open = Cells.of(open(premises));
        int[] missing = new int[premises.length];
        for (int cell : open) {
            missing[cell] = ground.all & ~premises[cell];
        }
        List<Integer> narrowed = Cells.where(open, cell -> missing[cell] != Digits.NONE);
        if (narrowed.isEmpty()) {
            return aboutPlaces ? new Limit.Repeat() : new Limit.None();
        }
        boolean rulesOutWays = !table.covers(held) || table.wayCount(held) > wayCount;
        Sightings sightings = new Sightings(ground, ground.placed, missing);
        if (sightings.accountForAll()) {
            return new Limit.Lines(sightings.list(), rulesOutWays);
        }
        int gone = Cells.digitsIn(open, missing);
        if ((gone & Cells.digitsIn(open, premises)) == Digits.NONE) {
            return new Limit.Without(ground.values(gone));
        }
        if (narrowed.size() == 1 && Digits.count(premises[narrowed.get(0)]) <= CluePattern.FEW_WAYS) {
            return new Limit.OneCell(narrowed.get(0), ground.values(premises[narrowed.get(0)]));
        }
        if (!rulesOutWays && wayCount == 1 && Digits.isSingle(gone) && narrowed.size() == open.length - 1) {
            return new Limit.OnePlace(ground.value(Digits.lowest(gone)));
        }
        return new Limit.Struck(ground.values(gone), rulesOutWays);
    }
}
