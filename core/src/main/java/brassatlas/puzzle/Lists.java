package brassatlas.puzzle;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.Predicate;

/** What streams would do, without their tens of kilobytes in each download. Each list is new, and may be changed. */
public final class Lists {
    private Lists() {}

    public static <T, R> List<R> map(Collection<T> items, Function<T, R> function) {
        List<R> results = new ArrayList<>(items.size());
        for (T item : items) {
            results.add(function.apply(item));
        }
        return results;
    }

    public static <T> List<T> where(Collection<T> items, Predicate<T> test) {
        List<T> passed = new ArrayList<>();
        for (T item : items) {
            if (test.test(item)) {
                passed.add(item);
            }
        }
        return passed;
    }

    public static <T> Optional<T> first(Collection<T> items, Predicate<T> test) {
        for (T item : items) {
            if (test.test(item)) {
                return Optional.of(item);
            }
        }
        return Optional.empty();
    }

    public static <T> boolean any(Collection<T> items, Predicate<T> test) {
        return first(items, test).isPresent();
    }

    public static <T> boolean all(Collection<T> items, Predicate<T> test) {
        return !any(items, item -> !test.test(item));
    }

    public static <T> int count(Collection<T> items, Predicate<T> test) {
        return where(items, test).size();
    }

    /** Equal items keep their order. */
    public static <T> List<T> sorted(Collection<T> items, Comparator<T> order) {
        List<T> sorted = new ArrayList<>(items);
        sorted.sort(order);
        return sorted;
    }

    public static <T> List<T> concat(Collection<? extends T> first, Collection<? extends T> second) {
        List<T> both = new ArrayList<>(first);
        both.addAll(second);
        return both;
    }

    /** An item for each index from 0 to {@code count - 1}. */
    public static <T> List<T> generate(int count, IntFunction<T> item) {
        return map(indices(count, index -> true), item::apply);
    }

    /** Those from 0 to {@code count - 1} that pass the test. */
    public static List<Integer> indices(int count, IntPredicate test) {
        List<Integer> passed = new ArrayList<>();
        for (int index = 0; index < count; index++) {
            if (test.test(index)) {
                passed.add(index);
            }
        }
        return passed;
    }
}
