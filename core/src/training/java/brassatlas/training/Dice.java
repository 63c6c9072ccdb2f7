package brassatlas.training;

import java.util.List;
import java.util.SplittableRandom;

/** Every random choice of a training run comes from here. */
final class Dice {
    private final SplittableRandom random;

    Dice(long seed) {
        random = new SplittableRandom(seed);
    }

    double between(double low, double high) {
        return low + (high - low) * random.nextDouble();
    }

    /** Mostly near {@code low}. */
    double leaning(double low, double high) {
        double share = random.nextDouble();
        return low + (high - low) * share * share;
    }

    /** Within {@code reach} of 0, and mostly near it. */
    double around(double reach) {
        return reach * (random.nextDouble() - random.nextDouble());
    }

    boolean chance(double share) {
        return random.nextDouble() < share;
    }

    int below(int bound) {
        return random.nextInt(bound);
    }

    <T> T pick(List<T> items) {
        return items.get(below(items.size()));
    }

    String pick(String characters) {
        return String.valueOf(characters.charAt(below(characters.length())));
    }
}
