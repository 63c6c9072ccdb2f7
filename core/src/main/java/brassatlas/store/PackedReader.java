package brassatlas.store;

import brassatlas.game.Move;
import java.util.ArrayList;
import java.util.List;

/** Reads what {@link Packed} writes, and throws {@link MalformedException} at anything else. */
public final class PackedReader {
    private static final int NUMBER_BITS = 30;

    private final String text;
    private int at;

    public PackedReader(String text) {
        this.text = text;
    }

    public boolean hasMore() {
        return at < text.length();
    }

    /** Passes over the character if it comes next. */
    public boolean take(char wanted) {
        boolean found = hasMore() && text.charAt(at) == wanted;
        at += found ? 1 : 0;
        return found;
    }

    public int number() {
        int number = 0;
        for (int shift = 0; shift < NUMBER_BITS; shift += 5) {
            int part = next();
            number |= (part % Packed.MORE) << shift;
            if (part < Packed.MORE) {
                return number;
            }
        }
        throw new MalformedException();
    }

    /** The next so many characters, as they stand. */
    String letters(int count) {
        MalformedException.unless(count <= text.length() - at);
        at += count;
        return text.substring(at - count, at);
    }

    public Move move() {
        if (take(Packed.WIDE)) {
            return wideMove();
        }
        List<Move.Change> changes = new ArrayList<>();
        int change;
        do {
            change = pair();
            int notes = (change & Packed.HAS_NOTES) == 0 ? 0 : pair();
            changes.add(new Move.Change(change / 40, change / 4 % 10, notes));
        } while ((change & Packed.NOT_LAST) != 0);
        return Move.of(changes);
    }

    private Move wideMove() {
        List<Move.Change> changes = new ArrayList<>();
        for (int left = number(); left > 0; left--) {
            changes.add(new Move.Change(number(), number(), number()));
        }
        List<Move.Paint> paints = new ArrayList<>();
        for (int left = number(); left > 0; left--) {
            paints.add(new Move.Paint(number(), number()));
        }
        return new Move(changes, paints);
    }

    private int pair() {
        return next() * 64 + next();
    }

    private int next() {
        int value = hasMore() ? Packed.ALPHABET.indexOf(text.charAt(at++)) : -1;
        MalformedException.unless(value >= 0);
        return value;
    }
}
