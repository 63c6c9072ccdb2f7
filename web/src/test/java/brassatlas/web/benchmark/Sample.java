package brassatlas.web.benchmark;

import java.util.List;

/** Some measurements. */
record Sample(List<Double> sorted) {
    Sample {
        sorted = sorted.stream().sorted().toList();
    }

    double mean() {
        return sorted.stream().mapToDouble(value -> value).average().orElseThrow();
    }

    double median() {
        return percentile(50);
    }

    double p95() {
        return percentile(95);
    }

    double max() {
        return percentile(100);
    }

    /** By nearest rank. */
    private double percentile(int percent) {
        return sorted.get((sorted.size() * percent + 99) / 100 - 1);
    }
}
