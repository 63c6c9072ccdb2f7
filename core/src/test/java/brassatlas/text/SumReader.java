package brassatlas.text;

import static brassatlas.text.SeenBoard.numbersIn;

import brassatlas.proof.Hint;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.LongPredicate;
import java.util.function.ToLongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/** Works out the sum above a step's sentence, and holds each of its numbers against the cells in its colour. */
record SumReader(SeenBoard board, Hint.Explanation step, boolean supposing) {
    private static final String N = "−?\\d+";
    private static final Pattern ONE_OF = Pattern.compile("\\(?" + N + "((, | or )" + N + ")*\\)?");
    private static final Pattern CUT_SHORT = Pattern.compile("\\(?" + N + ", " + N + " … " + N + "\\)?");
    private static final Pattern ADDENDS = Pattern.compile("\\((\\d+|\\(−\\d+\\))(\\+(\\d+|\\(−\\d+\\)))+\\)");
    private static final Pattern FACTORS = Pattern.compile("Count factors of (\\d)");

    /** What is wrong with the sum; empty where nothing is. */
    String fault() {
        if (step.sum().isEmpty()) {
            return "";
        }
        List<String> signs = new ArrayList<>(List.of("+"));
        List<String> terms = new ArrayList<>();
        for (int i = 0; i < step.sum().size(); i++) {
            (i % 2 == 0 ? terms : signs).add(step.sum().get(i).text().replaceAll("^\\(([≤≥].*)\\)$", "$1"));
        }
        if (!terms.stream().allMatch(SumReader::isTerm)
                || !signs.stream().allMatch(sign -> sign.matches("[+−×÷=≤≥]"))) {
            return "a sum that cannot be read";
        }
        boolean hasResult = signs.get(signs.size() - 1).matches("[=≤≥]");
        if (hasResult ? !comesOut(signs, terms) : !supposing) {
            return "a sum that does not come out";
        }
        return fitsTheBoard(signs, terms) ? "" : "a sum that does not fit the board";
    }

    private static boolean isTerm(String term) {
        return term.matches("odd|even|[≤≥]" + N)
                || ONE_OF.matcher(term).matches()
                || CUT_SHORT.matcher(term).matches()
                || ADDENDS.matcher(term).matches();
    }

    private static boolean comesOut(List<String> signs, List<String> terms) {
        int last = terms.size() - 1;
        Set<Long> made = Set.of(0L);
        for (int i = 0; i < last; i++) {
            String sign = signs.get(i);
            List<Long> amounts = amounts(terms.get(i));
            // Taking away at least so much leaves at most so much, and the other way round.
            if (terms.get(i).matches("[≤≥].*")
                    && !signs.get(last).equals(terms.get(i).startsWith("≥") ? "≤" : "≥")
                    && !terms.get(last).equals("0")) {
                return false;
            }
            made = made.stream()
                    .flatMap(left -> amounts.stream()
                            .filter(amount -> !sign.equals("÷") || (amount != 0 && left % amount == 0))
                            .map(amount -> switch (sign) {
                                case "+" -> left + amount;
                                case "−" -> left - amount;
                                case "×" -> left * amount;
                                default -> left / amount;
                            }))
                    .collect(Collectors.toSet());
        }
        String result = terms.get(last);
        return result.matches("odd|even")
                ? made.stream().allMatch(test(result)::test)
                : made.containsAll(longs(result));
    }

    /** The amounts to work with: a bound itself, and any one number of a parity. */
    private static List<Long> amounts(String term) {
        if (term.matches("odd|even")) {
            return List.of(term.equals("odd") ? 1L : 0L);
        }
        List<Long> written = longs(term);
        if (ADDENDS.matcher(term).matches()) {
            return List.of(written.stream().reduce(0L, Long::sum));
        }
        return term.contains("…")
                ? LongStream.rangeClosed(written.get(0), written.get(2)).boxed().toList()
                : written;
    }

    private static LongPredicate test(String term) {
        if (term.matches("odd|even")) {
            return amount -> (amount % 2 == 0) == term.equals("even");
        }
        List<Long> amounts = amounts(term);
        return amount -> term.startsWith("≥")
                ? amount >= amounts.get(0)
                : term.startsWith("≤") ? amount <= amounts.get(0) : amounts.contains(amount);
    }

    private static List<Long> longs(String term) {
        return Pattern.compile(N)
                .matcher(term)
                .results()
                .map(found -> Long.valueOf(found.group().replace('−', '-')))
                .toList();
    }

    private boolean fitsTheBoard(List<String> signs, List<String> terms) {
        Matcher factors = FACTORS.matcher(step.sentence());
        int prime = factors.find() ? Integer.parseInt(factors.group(1)) : 0;
        boolean multiplies =
                signs.contains("÷") || signs.contains("×") || step.sentence().contains("multipl");
        ToLongFunction<List<Integer>> measure = numbers -> prime > 0
                ? numbers.stream()
                        .mapToInt(number -> SeenBoard.factors(number, prime))
                        .sum()
                : multiplies ? SeenBoard.product(numbers) : SeenBoard.sum(numbers);
        boolean ofLines = step.sentence().matches(".*(adds? up to|multipl|Count factors).*");
        boolean bounds = step.sentence().matches("The rest of the \\S+ makes at .*");
        int part = 0;
        for (int i = 0; i < terms.size(); i++) {
            String term = signs.get(i).matches("[≤≥]") ? signs.get(i) + terms.get(i) : terms.get(i);
            if (step.sum().get(2 * i).colour() == Hint.Figure.TOTAL) {
                long lines = measure.applyAsLong(board.numbers)
                        * (multiplies ? 1 : step.lines().size());
                if (ofLines ? longs(term).get(0) != lines : !isTargetAt(step.cells(), term)) {
                    return false;
                }
                continue;
            }
            if (part == step.drawing().parts().size()) {
                // Every cell has been taken off the target, and something is still left over.
                return i == terms.size() - 1 && step.sentence().contains("nothing completes");
            }
            List<Integer> cells = step.drawing().parts().get(part++).cells();
            if (i == 0 && step.sentence().contains("lies outside")) {
                if (!isTargetAt(cells, term)) {
                    return false;
                }
                continue;
            }
            // A bound's part shows the numbers that reach it, and the sentence says on which side the truth lies.
            List<Integer> numbers = supposing ? board.shownAt(cells) : board.answerAt(cells);
            boolean isKnown = numbers.size() == cells.size()
                    && !(bounds && i == 1)
                    && !(supposing && step.sum().get(2 * i).colour() == Hint.Figure.RESULT);
            if (isKnown && !test(term).test(measure.applyAsLong(numbers))) {
                return false;
            }
        }
        return true;
    }

    private boolean isTargetAt(List<Integer> cells, String term) {
        return board.groups.stream()
                .anyMatch(group -> numbersIn(term).equals(List.of(group.target()))
                        && group.cells().stream().anyMatch(cells::contains));
    }
}
