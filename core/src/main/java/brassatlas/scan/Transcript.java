package brassatlas.scan;

import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Draft;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Seal;
import brassatlas.puzzle.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The walls and texts that are taken to be on a board. Doubts are settled on it, in any order. It never changes. */
public final class Transcript {
    private final int size;
    private final Walls walls;
    private final String[] labels;
    private final String[] seals;

    /** With no texts yet. A Mathrax has walls everywhere, so that each cell can be a given. */
    Transcript(int size, Walls walls) {
        this(size, walls, new String[size * size], new String[size * size]);
        Arrays.fill(labels, "");
        Arrays.fill(seals, "");
    }

    private Transcript(int size, Walls walls, String[] labels, String[] seals) {
        this.size = size;
        this.walls = walls;
        this.labels = labels;
        this.seals = seals;
    }

    /** With no walls and no texts, to be filled from the {@link #reading}s of another. */
    public static Transcript blank(int size) {
        return new Transcript(size, new Walls(size, edge -> false));
    }

    /** What is taken to be there, in the form of a {@link Doubt}'s readings. */
    public String reading(Doubt.Subject subject, int cell) {
        return switch (subject) {
            case LABEL -> labels[cell];
            case SEAL -> seals[cell];
            case RIGHT_EDGE -> walls.has(2 * cell) ? Doubt.WALL : Doubt.OPEN;
            case LOWER_EDGE -> walls.has(2 * cell + 1) ? Doubt.WALL : Doubt.OPEN;
        };
    }

    /** Settles a doubt with one of its readings, or with a clue that the player has typed. */
    public Transcript with(Doubt doubt, String reading) {
        return with(doubt.subject(), doubt.cell(), reading);
    }

    public Transcript with(Doubt.Subject subject, int cell, String reading) {
        boolean wall = reading.equals(Doubt.WALL);
        return switch (subject) {
            case LABEL -> new Transcript(size, walls, replaced(labels, cell, reading), seals);
            case SEAL -> new Transcript(size, walls, labels, replaced(seals, cell, reading));
            case RIGHT_EDGE -> new Transcript(size, walls.with(2 * cell, wall), labels, seals);
            case LOWER_EDGE -> new Transcript(size, walls.with(2 * cell + 1, wall), labels, seals);
        };
    }

    private static String[] replaced(String[] texts, int cell, String text) {
        String[] copy = Arrays.copyOf(texts, texts.length);
        copy[cell] = text;
        return copy;
    }

    /** A cage whose label was not read is an outline, and a lone cell without a digit is free. */
    public Draft draft() {
        int[] givens = new int[size * size];
        List<Cage> cages = new ArrayList<>();
        List<List<Integer>> outlines = new ArrayList<>();
        for (List<Integer> cells : walls.regions()) {
            ClueText label = ClueText.parse(labels[cells.get(0)]);
            if (cells.size() == 1) {
                givens[cells.get(0)] = label != null && label.target() <= size ? label.target() : 0;
            } else if (label != null && label.operation().hasTarget()) {
                cages.add(new Cage(label.operation(), label.target(), cells, Values.ONE));
            } else {
                outlines.add(cells);
            }
        }
        List<Seal> sealed = new ArrayList<>();
        for (int cell = 0; cell < seals.length; cell++) {
            ClueText label = ClueText.parse(seals[cell]);
            if (label != null && !label.isBare()) {
                sealed.add(Seal.at(size, cell, label.operation(), label.target()));
            }
        }
        return new Draft(Grid.of(size, givens), cages, outlines, sealed, Values.ONE);
    }
}
