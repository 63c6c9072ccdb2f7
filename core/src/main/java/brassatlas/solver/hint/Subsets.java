package brassatlas.solver.hint;

/** The search behind pairs, triples and X-wings: some items that have no more options between them than they number. */
final class Subsets {
    /** Takes the chosen items and their options, both as bits. */
    interface Visitor {
        void visit(int items, int options);
    }

    private Subsets() {}

    /** Visits each choice of {@code count} items, all with two options or more, that have as many options in all. */
    static void forEachTight(int[] options, int count, Visitor visitor) {
        extend(options, count, 0, 0, 0, visitor);
    }

    private static void extend(int[] options, int count, int from, int items, int union, Visitor visitor) {
        if (Integer.bitCount(items) == count) {
            if (Integer.bitCount(union) == count) {
                visitor.visit(items, union);
            }
            return;
        }
        for (int i = from; i < options.length; i++) {
            if ((options[i] & (options[i] - 1)) != 0 && Integer.bitCount(union | options[i]) <= count) {
                extend(options, count, i + 1, items | 1 << i, union | options[i], visitor);
            }
        }
    }
}
