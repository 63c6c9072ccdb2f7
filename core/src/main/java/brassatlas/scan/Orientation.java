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
    private static final int LABEL_SAMPLES = 4;

    /** Seals and digits stay in their places when a board is turned, so it takes more of them to tell. */
    private static final int OTHER_SAMPLES = 10;

    private static final double PLAINLY_UPRIGHT = 3.3;
    private static final double LEAST_LEGIBILITY = 0.8;

    /** The ways up that may be right, the likeliest first. There are none for a grid without clues. */
    static List<Orientation> likely(FlatBoard board, Network network, boolean soft) {
        List<Orientation> turns = new ArrayList<>();
        FlatBoard turned = board;
        for (int i = 0; i < 4; i++, turned = turned.turned()) {
            Inscriptions inscriptions = new Inscriptions(turned, network, soft);
            double labels = sample(inscriptions, ClueWindow.LABEL, 0.5);
            if (labels >= PLAINLY_UPRIGHT) {
                return List.of(new Orientation(inscriptions, labels));
            }
            double seals = sample(inscriptions, ClueWindow.SEAL, 0);
            double digits = seals > 0.3 ? sample(inscriptions, ClueWindow.DIGIT, 0.6) : 0;
            turns.add(new Orientation(inscriptions, labels + seals + digits));
        }
        turns.sort((a, b) -> Double.compare(b.legibility, a.legibility));
        double least = Math.max(LEAST_LEGIBILITY, 0.6 * turns.get(0).legibility);
        turns.removeIf(turn -> turn.legibility < least);
        return turns;
    }

    private static double sample(Inscriptions inscriptions, ClueWindow place, double worthOfBareNumber) {
        List<Integer> cells = inscriptions.inked(place);
        boolean labels = place == ClueWindow.LABEL;
        double sum = 0;
        // The very darkest may be where the lattice has slipped on to a wall, so the samples are spread out.
        int stride = labels ? Math.max(1, cells.size() / (2 * LABEL_SAMPLES)) : 1;
        for (int i = 0; i < (labels ? LABEL_SAMPLES : OTHER_SAMPLES) && i * stride < cells.size(); i++) {
            int cell = cells.get(i * stride);
            double worth =
                    labels ? 1 : worth(inscriptions.at(place, cell).get(0).text());
            sum += inscriptions.chance(place, cell, one -> !one.isBare()) * worth;
            sum += inscriptions.chance(place, cell, ClueText::isBare) * worthOfBareNumber;
        }
        return sum;
    }

    /** Upside down, the seal 6+ is +9, and O is O. Few symbols tell for sure, and a sign is more often last. */
    private static double worth(String seal) {
        for (int i = 0; i < seal.length(); i++) {
            if ("347E".indexOf(seal.charAt(i)) >= 0) {
                return 1.2;
            }
        }
        ClueText clue = ClueText.parse(seal);
        return clue != null && clue.text().equals(seal) ? 0.8 : 0.6;
    }
}
