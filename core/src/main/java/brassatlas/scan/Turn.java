package brassatlas.scan;

import brassatlas.scan.grid.FlatBoard;
import brassatlas.scan.label.Network;
import brassatlas.scan.label.Place;
import java.util.ArrayList;
import java.util.List;

/**
 * One of the four ways up for a board. The network is trained to read nothing in text that is not upright.
 *
 * @param legibility about how many clues it reads in a few samples
 */
record Turn(Inscriptions inscriptions, double legibility) {
    private static final int SAMPLES = 4;
    private static final double PLAINLY_UPRIGHT = 3.3;
    private static final double LEAST_LEGIBILITY = 0.8;

    /** The ways up that may be right, the likeliest first. There are none for a grid without clues. */
    static List<Turn> likely(FlatBoard board, Network network, boolean soft) {
        List<Turn> turns = new ArrayList<>();
        FlatBoard turned = board;
        for (int i = 0; i < 4; i++, turned = turned.turned()) {
            Turn turn = of(new Inscriptions(turned, network, soft));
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

    private static Turn of(Inscriptions inscriptions) {
        double labels = sample(inscriptions, Place.LABEL, 0.5);
        if (labels >= PLAINLY_UPRIGHT) {
            return new Turn(inscriptions, labels);
        }
        double seals = sample(inscriptions, Place.SEAL, 0);
        return new Turn(inscriptions, labels + seals + (seals > 0.3 ? sample(inscriptions, Place.DIGIT, 0.3) : 0));
    }

    private static double sample(Inscriptions inscriptions, Place place, double worthOfBareNumber) {
        List<Integer> cells = inscriptions.inked(place);
        double sum = 0;
        // The very darkest may be where the lattice has slipped on to a wall, so the samples are spread out.
        int stride = place == Place.LABEL ? Math.max(1, cells.size() / (2 * SAMPLES)) : 1;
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
