package brassatlas.puzzle;

import brassatlas.input.Direction;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** Drafts as a careless setter would make them. */
public final class RandomDrafts {
    private RandomDrafts() {}

    public static Draft any(Random random, int size, int edits) {
        Draft draft = Draft.blank(size);
        for (int i = 0; i < edits; i++) {
            draft = edit(draft, random);
        }
        return draft;
    }

    public static Draft edit(Draft draft, Random random) {
        int size = draft.size();
        int cell = random.nextInt(size * size);
        List<Integer> shape = draft.shapeAt(cell);
        return switch (random.nextInt(9)) {
            case 0 -> draft.withGiven(cell, 1 + random.nextInt(size));
            case 1 -> draft.free(walk(size, cell, random));
            case 2 ->
                draft.with(Seal.at(
                        size,
                        Shapes.corners(size).get(random.nextInt((size - 1) * (size - 1))),
                        Operation.ARITHMETIC.get(random.nextInt(2)),
                        1 + random.nextInt(size + 1)));
            case 3, 4, 5 ->
                shape.size() == 1
                        ? draft
                        : draft.with(Cage.standard(
                                shape.size() == 2
                                        ? Operation.ARITHMETIC.get(random.nextInt(4))
                                        : random.nextBoolean() ? Operation.ADD : Operation.HIDDEN,
                                shape.size() + random.nextInt(shape.size() * size / 2 + 1),
                                shape));
            default -> draft.paint(walk(size, cell, random));
        };
    }

    private static List<Integer> walk(int size, int from, Random random) {
        Set<Integer> cells = new LinkedHashSet<>(List.of(from));
        for (int at = from, steps = 1 + random.nextInt(4); steps > 0; steps--) {
            at = List.of(Direction.values()).get(random.nextInt(4)).from(size, at);
            cells.add(at);
        }
        return List.copyOf(cells);
    }
}
