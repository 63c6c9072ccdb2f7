package brassatlas.text;

import brassatlas.proof.Hint;
import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A board as the reader of a hint sees it, with the rules stated afresh. It takes only data from the program. */
final class SeenBoard {
    /** A minus sign that follows a number subtracts. */
    private static final Pattern NUMBER = Pattern.compile("(?:(?<![\\d)])−)?\\d+");

    /** Cells that make one sum: a cage, or one diagonal of a seal. */
    record Group(String label, char sign, int target, List<Integer> cells, List<Integer> clueCells) {
        boolean isDiagonal() {
            return cells.size() < clueCells.size();
        }

        /** Whether these numbers meet it in some order. */
        boolean isMetBy(List<Integer> numbers) {
            if (sign == 'E' || sign == 'O') {
                return numbers.stream().allMatch(number -> (number % 2 == 0) == (sign == 'E'));
            }
            for (char each : signs().toCharArray()) {
                for (int first = 0; first < numbers.size(); first++) {
                    List<Integer> ordered = new ArrayList<>(numbers);
                    ordered.add(0, ordered.remove(first));
                    if (isMadeBy(each, ordered)) {
                        return true;
                    }
                }
            }
            return false;
        }

        /** Whether these numbers, worked from left to right with this sign, make its target. */
        boolean isMadeBy(char written, List<Integer> numbers) {
            List<Integer> rest = numbers.subList(1, numbers.size());
            long first = numbers.get(0);
            return signs().indexOf(written) >= 0
                    && switch (written) {
                        case '+' -> first + sum(rest) == target;
                        case '−' -> first - sum(rest) == target && target >= 0;
                        case '×' -> first * product(rest) == target;
                        default -> product(rest) != 0 && first == target * product(rest);
                    };
        }

        private String signs() {
            return sign != '?' ? String.valueOf(sign) : cells.size() == 2 ? "+−×÷" : "+×";
        }
    }

    final int size;
    final List<Integer> numbers;
    final List<Group> groups = new ArrayList<>();

    /** The givens and entries. */
    final Map<Integer, Integer> entered = new HashMap<>();

    /** Those, and the numbers that a trial has drawn so far. */
    final Map<Integer, Integer> shown = new HashMap<>();

    private final Grid answer;

    SeenBoard(Puzzle puzzle, Grid digits, Grid answer, List<Hint.Mark> supposed) {
        this.answer = answer;
        size = puzzle.size();
        numbers = IntStream.rangeClosed(1, size)
                .map(puzzle.values()::value)
                .boxed()
                .toList();
        for (Clue clue : puzzle.clues()) {
            char sign = switch (clue.operation().sign()) {
                case '-' -> '−';
                case '*' -> '×';
                case '/' -> '÷';
                default -> clue.operation().sign();
            };
            int target = clue.target();
            String label = (sign == 'E' || sign == 'O' ? "" : target < 0 ? "(−" + -target + ")" : "" + target) + sign;
            List<Integer> all = clue.cells();
            for (List<Integer> cells : clue instanceof Cage
                    ? List.of(all)
                    : List.of(List.of(all.get(0), all.get(3)), List.of(all.get(1), all.get(2)))) {
                groups.add(new Group(label, sign, target, cells, all));
            }
        }
        for (int cell = 0; cell < size * size; cell++) {
            if (digits.digit(cell) != 0) {
                entered.put(cell, numbers.get(digits.digit(cell) - 1));
            }
        }
        shown.putAll(entered);
        supposed.forEach(mark -> shown.put(mark.cell(), numbersOf(mark.kept()).get(0)));
    }

    static List<Integer> numbersIn(String text) {
        return NUMBER.matcher(text)
                .results()
                .map(found -> Integer.valueOf(found.group().replace('−', '-')))
                .toList();
    }

    static long sum(List<Integer> numbers) {
        return numbers.stream().mapToLong(number -> number).sum();
    }

    static long product(List<Integer> numbers) {
        return numbers.stream().mapToLong(number -> number).reduce(1, (a, b) -> a * b);
    }

    static int factors(long number, int prime) {
        return number != 0 && number % prime == 0 ? 1 + factors(number / prime, prime) : 0;
    }

    static List<Integer> sorted(List<Integer> numbers) {
        return numbers.stream().sorted().toList();
    }

    List<Integer> numbersOf(int digitSet) {
        return IntStream.range(0, size)
                .filter(i -> (digitSet >> (i + 1) & 1) != 0)
                .mapToObj(numbers::get)
                .toList();
    }

    List<Integer> answerAt(List<Integer> cells) {
        return cells.stream().map(cell -> numbers.get(answer.digit(cell) - 1)).toList();
    }

    List<Integer> shownAt(List<Integer> cells) {
        return cells.stream().map(shown::get).filter(Objects::nonNull).toList();
    }

    /** The cells of a "row" or "column", counted from 1. */
    List<Integer> line(String axis, int number) {
        return IntStream.range(0, size)
                .mapToObj(i -> axis.equals("row") ? (number - 1) * size + i : i * size + number - 1)
                .toList();
    }

    /** Whether another cell of its row or column shows the number. */
    boolean sees(int cell, int number) {
        return shown.entrySet().stream()
                .anyMatch(other -> other.getValue() == number && inOneLine(cell, other.getKey()));
    }

    /** Every way to fill a group with no number twice in a line, around the fixed cells and within a test of the others. */
    List<List<Integer>> fillings(Group group, Map<Integer, Integer> fixed, BiPredicate<Integer, Integer> allowed) {
        List<List<Integer>> choices = group.cells.stream()
                .map(cell -> fixed.containsKey(cell)
                        ? List.of(fixed.get(cell))
                        : numbers.stream()
                                .filter(number -> allowed.test(cell, number))
                                .toList())
                .toList();
        List<List<Integer>> found = new ArrayList<>();
        fill(group, choices, new ArrayList<>(), found);
        return found;
    }

    private void fill(Group group, List<List<Integer>> choices, List<Integer> begun, List<List<Integer>> found) {
        int place = begun.size();
        if (place == choices.size()) {
            if (group.isMetBy(begun)) {
                found.add(List.copyOf(begun));
            }
            return;
        }
        for (int number : choices.get(place)) {
            if (IntStream.range(0, place)
                    .noneMatch(i -> begun.get(i) == number && inOneLine(group.cells.get(i), group.cells.get(place)))) {
                begun.add(number);
                fill(group, choices, begun, found);
                begun.remove(place);
            }
        }
    }

    private boolean inOneLine(int cell, int other) {
        return cell != other && (cell / size == other / size || cell % size == other % size);
    }
}
