package brassatlas.puzzle;

import java.util.List;

/** Small puzzles with known answers, for tests. */
public final class SamplePuzzles {
    /** Four cages in the top two rows, over eight givens. */
    public static final Puzzle CAGES = new Puzzle(
            Grid.parse(4, "0000000034124123"),
            List.of(
                    Cage.standard(Operation.ADD, 3, List.of(0, 1)),
                    Cage.standard(Operation.SUBTRACT, 1, List.of(2, 3)),
                    Cage.standard(Operation.MULTIPLY, 6, List.of(4, 5)),
                    Cage.standard(Operation.DIVIDE, 4, List.of(6, 7))),
            List.of());

    public static final Grid CAGES_ANSWER = Grid.parse(4, "1234234134124123");

    /** One given, at cell 8, and three seals. */
    public static final Puzzle SEALS = new Puzzle(
            Grid.empty(5).with(8, 1),
            List.of(),
            List.of(
                    Seal.at(5, 0, Operation.ADD, 4),
                    Seal.at(5, 7, Operation.SUBTRACT, 3),
                    Seal.at(5, 11, Operation.SUBTRACT, 3)));

    public static final Grid SEALS_ANSWER = Grid.parse(5, "1234523514354214125354132");

    private SamplePuzzles() {}

    /** No clues and no givens. */
    public static Puzzle blank(int size) {
        return new Puzzle(Grid.empty(size), List.of(), List.of());
    }
}
