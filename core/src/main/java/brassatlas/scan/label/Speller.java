package brassatlas.scan.label;

import java.util.ArrayList;
import java.util.List;

/**
 * Turns the network's scores into texts, by the beam search of connectionist temporal classification (CTC): a symbol
 * may last for several steps, and a text's chance is the sum over all the ways to spread it along the strip.
 */
final class Speller {
    private static final int BEAM = 12;
    private static final double NEGLIGIBLE = 1e-5;

    /** The beginning of a text, with the chances that the last step was a gap, or was its last symbol. */
    private static final class Prefix {
        final String text;
        double afterGap;
        double afterSymbol;

        Prefix(String text) {
            this.text = text;
        }

        double chance() {
            return afterGap + afterSymbol;
        }
    }

    private Speller() {}

    static List<Guess> spell(double[][] scores) {
        List<Prefix> beam = new ArrayList<>();
        find(beam, "").afterGap = 1;
        for (double[] step : scores) {
            beam = extend(beam, chances(step));
        }
        List<Guess> guesses = new ArrayList<>();
        for (Prefix prefix : beam) {
            guesses.add(new Guess(prefix.text, prefix.chance()));
        }
        return guesses;
    }

    private static List<Prefix> extend(List<Prefix> beam, double[] chances) {
        List<Prefix> next = new ArrayList<>();
        for (Prefix prefix : beam) {
            find(next, prefix.text).afterGap += prefix.chance() * chances[0];
            for (int i = 1; i < chances.length; i++) {
                if (chances[i] * prefix.chance() > NEGLIGIBLE) {
                    String symbol = Network.SYMBOLS.substring(i, i + 1);
                    boolean repeats = prefix.text.endsWith(symbol);
                    find(next, prefix.text).afterSymbol += repeats ? prefix.afterSymbol * chances[i] : 0;
                    find(next, prefix.text + symbol).afterSymbol +=
                            (repeats ? prefix.afterGap : prefix.chance()) * chances[i];
                }
            }
        }
        next.sort((a, b) -> Double.compare(b.chance(), a.chance()));
        return next.subList(0, Math.min(BEAM, next.size()));
    }

    private static Prefix find(List<Prefix> prefixes, String text) {
        for (Prefix prefix : prefixes) {
            if (prefix.text.equals(text)) {
                return prefix;
            }
        }
        Prefix added = new Prefix(text);
        prefixes.add(added);
        return added;
    }

    private static double[] chances(double[] scores) {
        double best = scores[0];
        for (double score : scores) {
            best = Math.max(best, score);
        }
        double[] chances = new double[scores.length];
        double sum = 0;
        for (int i = 0; i < scores.length; i++) {
            chances[i] = exp(scores[i] - best);
            sum += chances[i];
        }
        for (int i = 0; i < scores.length; i++) {
            chances[i] /= sum;
        }
        return chances;
    }

    /** For a power up to 0. The last bits of {@code Math.exp} differ from one platform to the next. */
    private static double exp(double power) {
        double result = Math.max(0, 1 + power / 4096);
        for (int i = 0; i < 12; i++) {
            result *= result;
        }
        return result;
    }
}
