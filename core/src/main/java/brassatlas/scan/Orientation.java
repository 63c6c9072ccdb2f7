package brassatlas.scan;

import brassatlas.scan.grid.FlatBoard;
import brassatlas.scan.label.ClueWindow;
import brassatlas.scan.label.Network;
import java.util.ArrayList;
import java.util.List;

/**
 * One of the four ways up for a board. The network is trained to read nothing in text that is not upright.
 *
 * @param legibility about how many clues it reads in a few samples
 */
record Orientation(Inscriptions inscriptions, double legibility) {
    private static final int SAMPLES = 4;
    private static final double PLAINLY_UPRIGHT = 3.3;
    private static final double LEAST_LEGIBILITY = 0.8;

    /** The ways up that may be right, the likeliest first. There are none for a grid without clues. */
    static List<Orientation> likely(FlatBoard board, Network network, boolean soft) {
        List<Orientation> turns = new ArrayList<>();
        FlatBoard turned = board;
        for (int i = 0; i < 4; i++, turned = turned.turned()) {
            Orientation turn = of(new Inscriptions(turned, network, soft));
            if (turn.legibility >= PLAINLY_UPRIGHT) {
                return List.of(turn);
            }
            turns.add(turn);
        }
        turns.sort((a, b) -> Double.compare(b.legibility, a.legibility));
        double least = Math.max(LEAST_LEGIBILITY, 0.6 * turns.get(0).legibility);
        turns.removeIf(turn -> turn.legibility < least);
        return turns;
    }

    private static Orientation of(Inscriptions inscriptions) {
        double labels = sample(inscriptions, ClueWindow.LABEL, 0.5);
        if (labels >= PLAINLY_UPRIGHT) {
            return new Orientation(inscriptions, labels);
        }
        double seals = sample(inscriptions, ClueWindow.SEAL, 0);
        return new Orientation(
                inscriptions, labels + seals + (seals > 0.3 ? sample(inscriptions, ClueWindow.DIGIT, 0.3) : 0));
    }

    private static double sample(Inscriptions inscriptions, ClueWindow place, double worthOfBareNumber) {
        List<Integer> cells = inscriptions.inked(place);
        double sum = 0;
        // The very darkest may be where the lattice has slipped on to a wall, so the samples are spread out.
        int stride = place == ClueWindow.LABEL ? Math.max(1, cells.size() / (2 * SAMPLES)) : 1;
        for (int i = 0; i < SAMPLES && i * stride < cells.size(); i++) {
            int cell = cells.get(i * stride);
            // Upside down, 6+ is +9, and O is O. So a sign counts in full only after its number.
            String text = inscriptions.at(place, cell).get(0).text();
            ClueText clue = ClueText.parse(text);
            boolean telling = clue != null && clue.text().equals(text) && !text.equals("O");
            sum += inscriptions.chance(place, cell, one -> !one.isBare()) * (telling ? 1 : 0.6);
            sum += inscriptions.chance(place, cell, ClueText::isBare) * worthOfBareNumber;
        }
        return sum;
    }
}
