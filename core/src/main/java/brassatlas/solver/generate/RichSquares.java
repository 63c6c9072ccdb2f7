package brassatlas.solver.generate;

/** Draws Latin squares with room for many seals: an even draw, then small changes that are kept where they help. */
final class RichSquares {
    private RichSquares() {}

    static int[] draw(int size, int changes, SealChooser chooser, DealTools tools) {
        int[] square = tools.drawSquare(size);
        tools.work().spend(changes * size / 8);
        int richness = chooser.richness(square);
        for (int i = 0; i < changes; i++) {
            int[] changed = changed(size, square, tools.random());
            int changedRichness = chooser.richness(changed);
            // Putting up with small losses carries the climb over low ridges.
            if (changedRichness >= richness - richness / (6 * size) * (changes - i) / changes) {
                square = changed;
                richness = changedRichness;
            }
        }
        return square;
    }

    private static int[] changed(int size, int[] square, SeededRandom random) {
        int first = random.below(size);
        int second = (first + 1 + random.below(size - 1)) % size;
        int across = random.below(size);
        return switch (random.below(5)) {
            case 0, 1 ->
                DigitSwap.through(size, square, first * size + across, second * size + across)
                        .appliedTo(square);
            case 2, 3 ->
                DigitSwap.through(size, square, across * size + first, across * size + second)
                        .appliedTo(square);
            default -> withDigitsSwapped(square, first + 1, second + 1);
        };
    }

    private static int[] withDigitsSwapped(int[] square, int a, int b) {
        int[] swapped = square.clone();
        for (int cell = 0; cell < square.length; cell++) {
            if (square[cell] == a || square[cell] == b) {
                swapped[cell] = a + b - square[cell];
            }
        }
        return swapped;
    }
}
