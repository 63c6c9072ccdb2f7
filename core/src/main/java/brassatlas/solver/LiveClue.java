package brassatlas.solver;

import brassatlas.puzzle.Digits;

/**
 * A clue during a solve, with the combinations that its cells' candidates still allow. Those that die are swapped
 * behind the live ones, so that going back to an earlier position only has to restore {@link #count}.
 */
final class LiveClue {
    final ClueShape shape;
    final int number;
    final int[] cells;

    /** The set of lines that its cells lie in. */
    final int lines;

    /** Words in one combination. */
    final int width;

    final Packing packing;
    final Table table;

    /** How many combinations were live at the last {@link #narrow}. */
    int count;

    int changedAt = Position.START;

    private int[] words;
    private boolean ownsWords;

    LiveClue(ClueShape shape, int number) {
        this.number = number;
        this.shape = shape;
        cells = shape.cells;
        lines = shape.lines;
        table = shape.table;
        packing = Packing.of(shape.size);
        width = packing.wordsFor(cells.length);
        words = table.words();
        count = table.count();
    }

    /** Whether its live combinations are listed, and number at most {@code limit}. */
    boolean hasAtMost(int limit) {
        return table.isComplete() && count <= limit;
    }

    /** The digit that a live combination gives the cell at {@code place}, as a digit set. */
    int digitAt(int combination, int place) {
        return words[combination * width + packing.wordOf[place]] >> packing.shiftOf[place] & packing.cellMask;
    }

    /** The digits that a live combination gives to a set of places. */
    int digitsAt(int combination, int places) {
        int digits = Digits.NONE;
        for (int rest = places; rest != 0; rest &= rest - 1) {
            digits |= digitAt(combination, Integer.numberOfTrailingZeros(rest));
        }
        return digits;
    }

    /** Gives each live combination the total of its digits' amounts over a set of places. */
    void addUp(int places, int[] digitAmounts, int[] totals) {
        int[] all = words;
        int live = count;
        for (int rest = places; rest != 0; rest &= rest - 1) {
            int place = Integer.numberOfTrailingZeros(rest);
            int shift = packing.shiftOf[place];
            for (int i = 0, at = packing.wordOf[place]; i < live; i++, at += width) {
                totals[i] = (rest == places ? 0 : totals[i]) + digitAmounts[Digits.lowest(all[at] >> shift)];
            }
        }
    }

    /** The set of its places that lie in any of these lines. Only for a clue of at most 31 cells. */
    int placesIn(Lines grid, int lineSet) {
        int places = 0;
        for (int place = 0; place < cells.length; place++) {
            if ((grid.through(cells[place]) & lineSet) != 0) {
                places |= 1 << place;
            }
        }
        return places;
    }

    /** Whether any live combination lies within the packed digit sets. */
    boolean anyWithin(int[] allowed) {
        for (int at = 0; at < count * width; at += width) {
            if (fits(words, at, allowed)) {
                return true;
            }
        }
        return false;
    }

    /** Drops the combinations outside {@code allowed}, and gathers the digits of the others in {@code used}. */
    void narrow(int[] allowed, Support used) {
        if (count == table.count() && fits(table.union(), 0, allowed)) {
            used.add(table.union(), 0, width);
            return;
        }
        if (!ownsWords) {
            words = words.clone();
            ownsWords = true;
        }
        if (width == 1) {
            narrowOneWord(~allowed[0], used);
            return;
        }
        int end = count * width;
        for (int at = 0; at < end; ) {
            if (fits(words, at, allowed)) {
                used.add(words, at, width);
                at += width;
            } else {
                end -= width;
                count--;
                for (int i = 0; i < width; i++) {
                    int dead = words[at + i];
                    words[at + i] = words[end + i];
                    words[end + i] = dead;
                }
            }
        }
    }

    private void narrowOneWord(int barred, Support used) {
        int[] all = words;
        int end = count;
        int union = 0;
        for (int at = 0; at < end; ) {
            int word = all[at];
            if ((word & barred) == 0) {
                union |= word;
                at++;
            } else {
                all[at] = all[--end];
                all[end] = word;
            }
        }
        count = end;
        used.addWord(0, union);
    }

    /** Gathers the digits of a whole table's combinations within {@code allowed}. */
    void gather(Table from, int[] allowed, Support used) {
        int[] all = from.words();
        if (fits(from.union(), 0, allowed)) {
            used.add(from.union(), 0, width);
            return;
        }
        if (width <= 2) {
            gatherNarrow(all, allowed, used);
            return;
        }
        for (int at = 0; at < all.length; at += width) {
            if (fits(all, at, allowed)) {
                used.add(all, at, width);
            }
        }
    }

    /** The hottest loop of a deal. Nearly every clue fits two words, and so fits local variables. */
    private void gatherNarrow(int[] all, int[] allowed, Support used) {
        int last = width - 1;
        int barredFirst = ~allowed[0];
        int barredLast = ~allowed[last];
        int usedFirst = 0;
        int usedLast = 0;
        for (int at = 0; at < all.length; at += last + 1) {
            int first = all[at];
            if ((first & barredFirst) == 0 && (all[at + last] & barredLast) == 0) {
                usedFirst |= first;
                usedLast |= all[at + last];
            }
        }
        used.addWord(0, usedFirst);
        used.addWord(last, usedLast);
    }

    /** Gathers the digits of one live combination. */
    void gather(int combination, Support used) {
        used.add(words, combination * width, width);
    }

    boolean isGathered(int combination, Support used) {
        return fits(words, combination * width, used.words);
    }

    /** Packs its cells' digit sets the way that combinations are packed. */
    void pack(int[] candidates, int[] packed) {
        int cellBits = packing.bitsPerCell;
        int wordBits = packing.cellsPerWord * cellBits;
        for (int word = 0, place = 0; word < width; word++) {
            int bits = 0;
            for (int shift = 0; shift < wordBits && place < cells.length; shift += cellBits) {
                bits |= candidates[cells[place++]] << shift;
            }
            packed[word] = bits;
        }
    }

    private boolean fits(int[] combinations, int at, int[] allowed) {
        int outside = combinations[at] & ~allowed[0];
        for (int i = 1; i < width; i++) {
            outside |= combinations[at + i] & ~allowed[i];
        }
        return outside == 0;
    }
}
