package brassatlas.scan;

import brassatlas.scan.label.Guess;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * One label, given or seal, with the ways to read it that suit its place.
 *
 * @param options never empty, and the likeliest first. Their chances leave room for a reading that is not among them.
 */
record Question(Doubt.Subject subject, int cell, List<Guess> options) {
    /** How likely a text is that makes no sense where it stands, against one that does. */
    private static final double NONSENSE = 0.02;

    private static final int MOST_READINGS = 3;
    private static final double LEAST_CHANCE = 0.0005;

    /**
     * Weighs the network's guesses by how usual each is in such a place, which owes nothing to the puzzle's sums.
     *
     * @param usual from 0 for a clue that cannot stand there, to 1
     * @param mayBeEmpty whether the place can do without a clue
     */
    static Question of(
            Doubt.Subject subject,
            int cell,
            List<Guess> guesses,
            ToDoubleFunction<ClueText> usual,
            boolean mayBeEmpty) {
        List<Guess> weighed = new ArrayList<>();
        double unseen = 1;
        double total = 0;
        for (Guess guess : guesses) {
            ClueText clue = ClueText.parse(guess.text());
            double weight = clue != null
                    ? usual.applyAsDouble(clue)
                    : mayBeEmpty && guess.text().isEmpty() ? 1 : 0;
            if (weight > 0) {
                add(weighed, clue == null ? "" : clue.text(), weight * guess.chance());
            }
            total += Math.max(weight, NONSENSE) * guess.chance();
            unseen -= guess.chance();
        }
        total += Math.max(0, unseen) / 2;
        List<Guess> options = new ArrayList<>();
        for (Guess guess : weighed) {
            if (guess.chance() > LEAST_CHANCE * total) {
                options.add(new Guess(guess.text(), guess.chance() / total));
            }
        }
        options.sort((a, b) -> Double.compare(b.chance(), a.chance()));
        return new Question(subject, cell, options.isEmpty() ? List.of(new Guess("", 0)) : options);
    }

    private static void add(List<Guess> guesses, String text, double chance) {
        for (int i = 0; i < guesses.size(); i++) {
            if (guesses.get(i).text().equals(text)) {
                guesses.set(i, new Guess(text, guesses.get(i).chance() + chance));
                return;
            }
        }
        guesses.add(new Guess(text, chance));
    }

    Guess best() {
        return options.get(0);
    }

    /** With these readings first. */
    Doubt doubt(List<String> first) {
        List<String> readings = new ArrayList<>(first);
        for (Guess option : options) {
            if (readings.size() < MOST_READINGS && !readings.contains(option.text())) {
                readings.add(option.text());
            }
        }
        return new Doubt(subject, cell, readings);
    }
}
