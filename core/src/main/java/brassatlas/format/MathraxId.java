package brassatlas.format;

import brassatlas.format.Refusal.Cause;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Puzzle;
import java.util.List;
import java.util.function.BiConsumer;

/** The game IDs of Lennard Sprong's Mathrax: {@code N:givens,seals}. */
final class MathraxId {
    private static final String SIGNS = "ASMDEO";
    private static final List<Operation> OPERATIONS = List.of(
            Operation.ADD, Operation.SUBTRACT, Operation.MULTIPLY, Operation.DIVIDE, Operation.EVEN, Operation.ODD);

    private MathraxId() {}

    static Puzzle read(int size, String givens, String seals) {
        PuzzleBuilder builder = new PuzzleBuilder(size);
        readPlaces(givens, size * size, Cause.CELL_COUNT, (cursor, cell) -> {
            char digit = cursor.take();
            if (!Ascii.isDigit(digit)) {
                throw Refusal.of(Cause.ID_BAD_SYMBOL).about("" + digit).raised();
            }
            builder.addGiven(cell, digit - '0');
        });
        readPlaces(
                seals,
                (size - 1) * (size - 1),
                Cause.CORNER_COUNT,
                (cursor, corner) -> builder.addSeal(corner, takeSeal(cursor)));
        return builder.puzzle();
    }

    /** Both halves are things in places, with small letters that skip the empty places. */
    private static void readPlaces(String text, int places, Cause miscount, BiConsumer<Cursor, Integer> takeThing) {
        Cursor cursor = new Cursor(text);
        int place = 0;
        while (!cursor.atEnd()) {
            if (Ascii.isLower(cursor.peek())) {
                place += cursor.take() - 'a' + 1;
            } else if (place++ < places) {
                takeThing.accept(cursor, place - 1);
            } else {
                break;
            }
        }
        if (place != places) {
            throw Refusal.of(miscount).counting(place, places).raised();
        }
    }

    private static Label takeSeal(Cursor cursor) {
        char sign = cursor.take();
        if (SIGNS.indexOf(sign) < 0) {
            throw Refusal.of(Cause.ID_BAD_SYMBOL).about("" + sign).raised();
        }
        Operation operation = OPERATIONS.get(SIGNS.indexOf(sign));
        int target = operation.hasTarget() ? cursor.takeNumber() : 0;
        if (target < 0) {
            throw Refusal.of(cursor.atEnd() ? Cause.ID_CUT_SHORT : Cause.ID_BAD_SYMBOL)
                    .about("" + sign)
                    .raised();
        }
        return new Label(operation, target);
    }
}
