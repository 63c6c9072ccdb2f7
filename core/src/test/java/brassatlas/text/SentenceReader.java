package brassatlas.text;

import static brassatlas.text.SeenBoard.numbersIn;
import static brassatlas.text.SeenBoard.sorted;

import brassatlas.proof.Hint;
import brassatlas.puzzle.Digits;
import brassatlas.text.SeenBoard.Group;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reads the English of one step clause by clause, and works each out again from the board and the drawing. A number
 * that no clause accounts for is a fault. What a step concludes is held against the answer, except within a trial.
 */
final class SentenceReader {
    private static final String N = "−?\\d+";
    private static final String TERM = "(?:\\(−\\d+\\)|−?\\d+)";
    private static final String WAY = TERM + "(?:[+−×÷&]" + TERM + ")*";
    private static final String LABEL = "(?:" + TERM + "[+−×÷?]|[EO]\\b)";
    private static final Map<String, String> PLACES = Map.of(
            "{n}",
            N,
            "{list}",
            listOf(N),
            "{ways}",
            listOf(WAY),
            "{label}",
            LABEL,
            "{labels}",
            listOf(LABEL),
            "{part}",
            "(?:the rest of )?(?:a diagonal of |one diagonal of )?the " + LABEL,
            "{cell}",
            "row \\d+, column \\d+",
            "{line}",
            "(?:row|column) \\d+",
            "{lines}",
            "(?:rows?|columns?) " + listOf("\\d+"));
    private static final Map<String, Pattern> CLAUSES = new ConcurrentHashMap<>();

    private final SeenBoard board;
    private final Hint.Explanation step;
    private final boolean inTrial;
    private final List<String> faults = new ArrayList<>();

    /** Numbers that the sentence has said a cell cannot be. */
    private final Map<Integer, Set<Integer>> barred = new HashMap<>();

    private String unread = "";

    SentenceReader(SeenBoard board, Hint.Explanation step) {
        this.board = board;
        this.step = step;
        inTrial = step.headline().startsWith("Trial of ");
    }

    /** All that is false or cannot be read in the step's sentence, headline and sum. */
    List<String> faults() {
        unread = Pattern.compile("(?<=^|\\. ).")
                .matcher(step.sentence())
                .replaceAll(first -> first.group().toLowerCase(Locale.ROOT));
        step.marks().forEach(mark -> bar(mark.cell(), board.numbersOf(mark.faint())));
        readLimits();
        readOneClue();
        readCluesAndLines();
        readTotals();
        readLines();
        readConclusions();
        if (unread.matches(".*\\d.*")) {
            faults.add("arithmetic that cannot be read: " + unread);
        }
        if (step.sentence().contains("marked ?")
                && step.drawing().parts().stream()
                        .noneMatch(part -> part.badge().equals("?"))) {
            faults.add("no part is marked ?");
        }
        if (!headlineFits()) {
            faults.add("a headline that does not fit");
        }
        String sumFault = new SumReader(board, step, inTrial || step.sentence().matches("With \\S+ here.*")).fault();
        if (!sumFault.isEmpty()) {
            faults.add(sumFault);
        }
        return faults;
    }

    private void readLimits() {
        read("with no room for {list},", at -> {
            step.cells().forEach(cell -> bar(cell, numbersIn(at[0])));
            return true;
        });
        read("with {list} in {cell},(?! the \\S+ would)", at -> {
            bar(
                    cell(at[1]),
                    board.numbers.stream()
                            .filter(number -> !numbersIn(at[0]).contains(number))
                            .toList());
            return isTrue(cell(at[1]), at[0]);
        });
        read("with {list} ruled out as shown", at -> numbersIn(at[0]).stream().allMatch(this::isDrawnAsRuledOut));
        read(
                "the ringed {list}",
                at -> board.shownAt(step.drawing().witnesses()).containsAll(numbersIn(at[0])));
        read(
                "and has one place for its {n}",
                at -> step.marks().stream()
                        .anyMatch(mark -> board.numbersOf(mark.faint()).contains(number(at[0]))));
    }

    private void readOneClue() {
        read(
                "with {n} here, {part} needs {ways}",
                at -> supposingHere(at[0], fixed -> needs(at[1], at[2], fixed, false)));
        read(
                "with {n} here, nothing completes the {label}",
                at -> supposingHere(
                        at[0],
                        fixed -> any(
                                at[1],
                                group -> board.fillings(group, fixed, (cell, number) -> true)
                                        .isEmpty())));
        read(
                "with {n} here, every way to complete the {label} needs",
                at -> supposingHere(
                        at[0],
                        fixed -> any(
                                at[1],
                                group -> board.fillings(group, fixed, this::mayBe)
                                        .isEmpty())));
        read(
                "with {list}, nothing completes the {label}",
                at -> any(
                        at[1],
                        group -> (at[0].contains(" or ")
                                        || group.cells().size()
                                                > numbersIn(at[0]).size() + 1)
                                ? partners(group, numbersIn(at[0])).contains(List.of())
                                : last(group, numbersIn(at[0])).contains(List.of())));
        read(
                "(?:beside|opposite) {list}, {part} needs {list}",
                at -> any(
                        at[1],
                        group -> (group.cells().size() > 2) == at[1].contains("rest")
                                && partners(group, numbersIn(at[0])).contains(numbersIn(at[2]))));
        read(
                "opposite {n} across the {label}, {cell} is {n}",
                at -> isTrue(cell(at[2]), at[3])
                        && any(
                                at[1],
                                group -> group.cells().contains(cell(at[2]))
                                        && last(group, numbersIn(at[0])).contains(numbersIn(at[3]))));
        read(
                "the {label} has {list}, and still needs {list}",
                at -> any(at[0], group -> last(group, numbersIn(at[1])).contains(numbersIn(at[2]))));
        read(
                "the {label} has {list}, so {cell} is {n}",
                at -> isTrue(cell(at[2]), at[3])
                        && any(
                                at[0],
                                group -> group.cells().contains(cell(at[2]))
                                        && last(group, numbersIn(at[1])).contains(numbersIn(at[3]))));
        read(
                "{part} cannot have {list} here, as no digit would complete it",
                at -> any(at[0], group -> partners(group, numbersIn(at[1])).contains(List.of())));
        read(
                "{part} cannot have {list} here, as (?:its other|the opposite) cell cannot be {list}",
                at -> any(
                        at[0],
                        group -> (group.cells().size() > 2) == at[0].contains("rest")
                                && partners(group, numbersIn(at[1])).contains(numbersIn(at[2]))));
        read(
                "the {label} cannot use 0, which would make the whole product 0",
                at -> any(at[0], group -> group.sign() == '×' && group.target() != 0));
        read(
                "{part} cannot use {list}, which do(?:es)? not divide {n}",
                at -> numbersIn(at[1]).stream().allMatch(number -> number == 0 || number(at[2]) % number != 0)
                        && any(
                                at[0],
                                group -> group.target()
                                        == number(at[2])
                                                * (at[0].contains("rest")
                                                        ? SeenBoard.product(group.cells().stream()
                                                                .map(cell -> board.entered.getOrDefault(cell, 1))
                                                                .toList())
                                                        : 1)));
        read(
                "the rest of the {label} makes at (least|most) {n}",
                at -> any(at[0], group -> bounds(group, at[1].equals("least"), number(at[2]))));
        read("{part} needs {ways}(?=, which no longer fits)", at -> needs(at[0], at[1], board.shown, false));
        read("{part} needs {ways}", at -> needs(at[0], at[1], board.shown, true));
        read("(?<=[:;] ){label} needs {ways}", at -> needs("the " + at[0], at[1], board.entered, true));
        read(
                "cannot make the {label}",
                at -> inTrial
                        && any(
                                at[0],
                                group -> board.fillings(group, board.shown, this::isDrawnAsPossible)
                                        .isEmpty()));
        read("the diagonals of the {label}", at -> any(at[0], Group::isDiagonal));
        read("{label}(?: is| seal takes only) (even|odd)", at -> at[0].equals(at[1].equals("even") ? "E" : "O"));
    }

    private void readCluesAndLines() {
        read(
                "however the {label} is filled, it puts {list} in {line}",
                at -> any(at[0], group -> gives(group.clueCells(), at[2], at[1])));
        read("that takes {line}’s {list}", at -> gives(step.cells(), at[0], at[1]));
        read("that rules out {list} in the rest of {line}", at -> gives(step.cells(), at[1], at[0]));
        read(
                "only the {label} can give {line} its {list}, which takes {ways}",
                at -> any(
                        at[0],
                        group -> gives(group.clueCells(), at[1], at[2])
                                && isAmong(group, at[3])
                                && ways(at[3]).stream()
                                        .allMatch(way -> numbersIn(way).containsAll(numbersIn(at[2])))));
        read(
                "only the {label} can give {line} its {list}",
                at -> any(at[0], group -> gives(group.clueCells(), at[1], at[2])));
        read(
                "if the {label} were {ways}, nothing would fit the {label}",
                at -> any(at[2], other -> true)
                        && any(at[0], group -> meets(group, at[1]) && (inTrial || !isAmong(group, at[1]))));
        read(
                "if the {label} used {list}, nothing would fit the {label}",
                at -> any(at[2], other -> true)
                        && any(
                                at[0],
                                group -> inTrial
                                        || Collections.disjoint(board.answerAt(group.clueCells()), numbersIn(at[1]))));
        read(
                "with {n} in {cell}, the {label} would be {ways}, and nothing would fit the {label}",
                at -> isFalse(cell(at[1]), at[0])
                        && any(at[4], other -> true)
                        && any(at[2], group -> meets(group, at[3]))
                        && ways(at[3]).stream().allMatch(way -> numbersIn(way).contains(number(at[0]))));
        read(
                "with {n} in {cell}, the {label} would leave no way to meet the {label}",
                at -> isFalse(cell(at[1]), at[0])
                        && any(at[2], group -> group.cells().contains(cell(at[1])))
                        && any(at[3], other -> true));
        read(
                "{line} has (?:one|no) place left for its {n}: (?:it is|the others are) ruled out by the {labels}",
                at -> hasPlaceLeft(at[0], at[1])
                        && Stream.of(at[2].split(", | and "))
                                .allMatch(label -> refuses(label, lines(at[0]), number(at[1]))));
    }

    private void readTotals() {
        long sum = SeenBoard.sum(board.numbers);
        read("every line adds up to {n}", at -> number(at[0]) == sum);
        read(
                "these lines add up to {n}",
                at -> number(at[0]) == sum * step.lines().size());
        read(
                "{lines} adds? up to {n}",
                at -> areShaded(at[0])
                        && number(at[1]) == sum * numbersIn(at[0]).size());
        read("every line multiplies to {n}", at -> number(at[0]) == SeenBoard.product(board.numbers));
        read(
                "{lines} (?:multiplies|each multiply) to {n}",
                at -> areShaded(at[0]) && number(at[1]) == SeenBoard.product(board.numbers));
        read(
                "the part marked \\? (?:must be|can make only) {list}, (?:which takes|with) {ways}",
                at -> isShare(at[0], at[1]));
        read(
                "the part marked \\? (?:must be|can make only) ([^.]+?), (?:which takes|with) {ways}",
                at -> isResult(at[0]) && isShare("", at[1]));
        read("the part marked \\? must be ([^.]+)", at -> isResult(at[0]));
        read("the part marked \\? can make only ([^.]+)", at -> at[0].contains("…") || isShare(at[0], ""));
        read("the {label} (?:is|only) {ways}", at -> any(at[0], group -> isAmong(group, at[1])));
        read(
                "count factors of {n}: the shading holds {n}, and the other parts (?:take at least|give at most) {n}",
                at -> {
                    List<Integer> sumsNumbers = numbersIn(step.sumText());
                    return number(at[1])
                                    == step.lines().size()
                                            * SeenBoard.factors(SeenBoard.product(board.numbers), number(at[0]))
                            && number(at[2]) == SeenBoard.sum(sumsNumbers.subList(1, sumsNumbers.size() - 1));
                });
    }

    private boolean isResult(String amount) {
        return step.sumText().replace("≥ ", "= ≥").replace("≤ ", "= ≤").endsWith("= " + amount);
    }

    /** Whether the cells marked ? make one of these amounts, by one of these ways. Either may be left out. */
    private boolean isShare(String amounts, String ways) {
        List<Hint.Part> parts = step.drawing().parts();
        List<Integer> held = sorted(board.answerAt(parts.get(parts.size() - 1).cells()));
        Predicate<List<Integer>> makes = numbers -> amounts.isEmpty()
                || numbersIn(amounts).contains((int)
                        (step.sentence().contains("multipl") ? SeenBoard.product(numbers) : SeenBoard.sum(numbers)));
        List<List<Integer>> listed = ways.isEmpty()
                ? List.of()
                : ways(ways).stream().map(way -> sorted(numbersIn(way))).toList();
        return listed.stream().allMatch(makes)
                && (inTrial || (makes.test(held) && (listed.isEmpty() || listed.contains(held))));
    }

    private void readLines() {
        read(
                "{line} lacks only its {n}",
                at -> board.shownAt(lines(at[0])).size() == board.size - 1
                        && !board.shownAt(lines(at[0])).contains(number(at[1])));
        read("{line}(?: has)? its {list}", at -> board.shownAt(lines(at[0])).containsAll(numbersIn(at[1])));
        read(
                "its row and column have {list}(?=, so {cell})",
                at -> numbersIn(at[0]).stream().allMatch(number -> board.sees(cell(at[1]), number)));
        read(
                "{line} needs its {n}, and every other free",
                at -> lines(at[0]).stream()
                                        .filter(cell ->
                                                !board.shown.containsKey(cell) && !board.sees(cell, number(at[1])))
                                        .count()
                                <= 1
                        && hasPlaceLeft(at[0], at[1]));
        read("{line} has (?:one|no) place left for its {n}", at -> hasPlaceLeft(at[0], at[1]));
        read("these cells take {list} between them, so the rest of {line}", at -> isTightSet(at[1], at[0]));
        read("only these cells of {line} can take {list}", at -> isTightSet(at[0], at[1]));
        read(
                "the marked cells have only {list} between them",
                at -> step.cells().size() > numbersIn(at[0]).size());
        read(
                "that leaves {list} too few places",
                at -> step.cells().size() < numbersIn(at[0]).size());
        read(
                "{lines} can take {n} only in {lines}",
                at -> areShaded(at[0])
                        && numbersIn(at[2]).size() <= numbersIn(at[0]).size()
                        && lines(at[2]).containsAll(step.cells())
                        && lines(at[0]).stream().allMatch(cell -> lines(at[2]).contains(cell) || isFalse(cell, at[1])));
    }

    private void readConclusions() {
        read("suppose {cell} were {n}", at -> drawn(List.of(cell(at[0]))).equals(numbersIn(at[1])));
        read(
                "that leaves only {n} for {cell}",
                at -> drawn(List.of(cell(at[1]))).equals(numbersIn(at[0])));
        read("one digit in turn: {list}", at -> drawn(step.cells()).equals(numbersIn(at[0])));
        read("{cell} is not {n}\\. it is {n}", at -> isFalse(cell(at[0]), at[1]) && isTrue(cell(at[0]), at[2]));
        read(
                "{cell} has {list} in its lines and cannot be {list}, so it is {n}",
                at -> numbersIn(at[1]).stream().allMatch(number -> board.sees(cell(at[0]), number))
                        && isCited(cell(at[0]), at[2])
                        && isTrue(cell(at[0]), at[3]));
        read("{cell} cannot be {list}, so it is {n}", at -> isCited(cell(at[0]), at[1]) && isTrue(cell(at[0]), at[2]));
        read(
                "without {list}(?: or the ringed digits)?, {cell} is left with {n}",
                at -> isFalse(cell(at[1]), at[0]) && isTrue(cell(at[1]), at[2]));
        read("{cell} is not {list}", at -> isFalse(cell(at[0]), at[1]));
        read("{cell} (?:is|only) {list}", at -> isTrue(cell(at[0]), at[1]));
        read("no framed cell is {list}", at -> step.drawing().named().stream().allMatch(cell -> isFalse(cell, at[0])));
        read("each framed cell is {list}", at -> step.drawing().named().stream().allMatch(cell -> isTrue(cell, at[0])));
        read(
                "that rules out {list} where struck",
                at -> step.marks().stream()
                        .allMatch(mark -> isFalse(
                                mark.cell(),
                                board.numbersOf(mark.removed()).toString().replace('-', '−'))));
        read(
                "{cell} (?:no digit|can no longer be {list})",
                at -> inTrial && drawn(List.of(cell(at[0]))).size() <= 1);
    }

    private boolean headlineFits() {
        String headline = step.headline();
        String sentence = step.sentence();
        int setSize = List.of("pair", "triple", "quad").indexOf(headline.replaceAll("(Naked|Hidden) ", "")) + 2;
        if (setSize > 1) {
            Matcher set = Pattern.compile("(?:take|puts|That rules out|’s) (" + listOf(N) + ")")
                    .matcher(sentence);
            return set.find() && numbersIn(set.group(1)).size() == setSize;
        }
        if (inTrial) {
            return numbersIn(headline)
                    .equals(board.numbersOf(step.drawing().ghosts().get(0).kept()));
        }
        return switch (headline) {
            case "Line sum" -> sentence.contains(" up to ");
            case "Line product" -> sentence.contains("multipl") || sentence.contains("factors");
            default -> numbersIn(headline).isEmpty();
        };
    }

    /**
     * Whether a part of a clue needs these ways: each makes the target, and no other is left by the lines, the sentence
     * and the drawing. A cage's own name stands for all its cells, and a seal's for both diagonals.
     */
    private boolean needs(String part, String ways, Map<Integer, Integer> fixed, boolean limited) {
        Predicate<Group> needs = group -> {
            int leftOut = group.cells().size() - numbersIn(ways(ways).get(0)).size();
            if ((leftOut > 0) != part.contains("rest") || (part.contains("diagonal") && !group.isDiagonal())) {
                return false;
            }
            Map<Integer, Integer> known = withSingles(fixed);
            return subsets(group.cells().stream().filter(known::containsKey).toList(), leftOut)
                    .anyMatch(held -> {
                        List<Integer> heldNumbers =
                                held.stream().map(known::get).toList();
                        Set<List<Integer>> listed = new HashSet<>();
                        for (String way : ways(ways)) {
                            List<Integer> whole = Stream.concat(numbersIn(way).stream(), heldNumbers.stream())
                                    .toList();
                            if (!meets(group, way, whole)) {
                                return false;
                            }
                            listed.add(sorted(whole));
                        }
                        Set<List<Integer>> possible =
                                unordered(board.fillings(group, board.entered, (cell, number) -> true));
                        Set<List<Integer>> inSight = unordered(board.fillings(
                                group, board.entered, (cell, number) -> inTrial || !board.sees(cell, number)));
                        Set<List<Integer>> left = unordered(
                                board.fillings(group, known, (cell, number) -> !limited || mayBe(cell, number)));
                        return listed.size() == ways(ways).size()
                                && possible.containsAll(listed)
                                && (!limited || inSight.containsAll(listed))
                                && listed.containsAll(left);
                    });
        };
        return any(
                part,
                group -> needs.test(group)
                        && (part.contains("diagonal")
                                || !group.isDiagonal()
                                || board.groups.stream()
                                        .filter(twin -> twin.clueCells().equals(group.clueCells()) && twin.isDiagonal())
                                        .allMatch(needs)));
    }

    /** The ways as written, where "2 and 6" is one way. */
    private static List<String> ways(String text) {
        return text.contains(" and ") ? List.of(text) : List.of(text.split(", | or "));
    }

    private static boolean meets(Group group, String ways) {
        return ways(ways).stream().allMatch(way -> meets(group, way, numbersIn(way)));
    }

    private static boolean meets(Group group, String way, List<Integer> whole) {
        String signs = way.replaceAll("^−|\\(−|(?<= )−|[^+−×÷]", "");
        return whole.size() == group.cells().size()
                && (signs.isEmpty()
                        ? group.isMetBy(whole)
                        : signs.chars().allMatch(sign -> group.isMadeBy((char) sign, whole)));
    }

    private boolean isAmong(Group group, String ways) {
        return meets(group, ways)
                && (inTrial
                        || ways(ways).stream()
                                .anyMatch(way -> sorted(numbersIn(way)).equals(sorted(board.answerAt(group.cells())))));
    }

    /** For each cell that could be the last, what the others leave to it where they hold these numbers. */
    private List<List<Integer>> last(Group group, List<Integer> held) {
        List<List<Integer>> left = new ArrayList<>();
        for (int place = 0;
                place < group.cells().size() && held.size() == group.cells().size() - 1;
                place++) {
            Map<Integer, Integer> fixed = new HashMap<>();
            List<Integer> others = new ArrayList<>(group.cells());
            others.remove(place);
            IntStream.range(0, held.size()).forEach(i -> fixed.put(others.get(i), held.get(i)));
            if (others.stream()
                    .allMatch(cell -> board.shown.containsKey(cell)
                            ? board.shown.get(cell).equals(fixed.get(cell))
                            : isTrue(cell, String.valueOf(fixed.get(cell)).replace('-', '−')))) {
                left.add(numbersAt(place, board.fillings(group, fixed, (cell, number) -> true)));
            }
        }
        return left;
    }

    /** For each two cells of a group whose others are known, what these numbers in one leave to the other. */
    private List<List<Integer>> partners(Group group, List<Integer> numbers) {
        List<List<Integer>> partners = new ArrayList<>();
        for (int one : group.cells()) {
            for (int other : group.cells()) {
                Map<Integer, Integer> fixed = withSingles(board.shown);
                fixed.keySet().removeAll(List.of(one, other));
                if (one != other
                        && group.cells().stream().filter(fixed::containsKey).count()
                                == group.cells().size() - 2) {
                    partners.add(numbersAt(
                            group.cells().indexOf(other),
                            board.fillings(group, fixed, (cell, number) -> cell != one || numbers.contains(number))));
                }
            }
        }
        return partners;
    }

    /** Whether, for some cell of a cage, no filling of the others passes the bound. */
    private boolean bounds(Group group, boolean least, int bound) {
        return group.cells().stream()
                .filter(cell -> !board.entered.containsKey(cell))
                .anyMatch(cell -> {
                    List<Integer> rest = group.cells().stream()
                            .filter(other -> !other.equals(cell))
                            .toList();
                    int step = least ? -1 : 1;
                    return IntStream.rangeClosed(1, 12)
                            .mapToObj(beyond -> new Group("", '+', bound + step * beyond, rest, rest))
                            .allMatch(beyond -> board.fillings(beyond, board.shown, this::isDrawnAsPossible)
                                    .isEmpty());
                });
    }

    /** Whether a clue in the line cannot put the number in one of its empty cells there. */
    private boolean refuses(String label, List<Integer> line, int number) {
        return board.groups.stream()
                .filter(group -> group.label().equals(label))
                .anyMatch(group -> group.cells().stream()
                        .filter(cell -> line.contains(cell) && !board.entered.containsKey(cell))
                        .anyMatch(at -> board.fillings(
                                        group, board.entered, (cell, other) -> !cell.equals(at) || other == number)
                                .isEmpty()));
    }

    private boolean supposingHere(String number, Predicate<Map<Integer, Integer>> test) {
        return step.cells().stream()
                .filter(cell -> !board.entered.containsKey(cell))
                .anyMatch(cell -> {
                    Map<Integer, Integer> fixed = withSingles(board.shown);
                    fixed.put(cell, number(number));
                    return isFalse(cell, number) && test.test(fixed);
                });
    }

    private boolean gives(List<Integer> cells, String line, String list) {
        List<Integer> inLine = cells.stream().filter(lines(line)::contains).toList();
        return inLine.size() >= numbersIn(list).size()
                && (inTrial || board.answerAt(inLine).containsAll(numbersIn(list)));
    }

    private boolean isTightSet(String line, String list) {
        return step.cells().size() == numbersIn(list).size() && gives(step.cells(), line, list);
    }

    private boolean hasPlaceLeft(String line, String number) {
        return step.sentence().contains("no place") ? inTrial && step.cells().isEmpty() : isTightSet(line, number);
    }

    private boolean areShaded(String lines) {
        return step.lines().stream()
                .flatMap(line -> line.cells(board.size).stream())
                .toList()
                .equals(lines(lines));
    }

    private boolean mayBe(int cell, int number) {
        return !board.sees(cell, number) && !barred.getOrDefault(cell, Set.of()).contains(number);
    }

    /** A number is ruled out where it is drawn faint, or where a trial has put another in its place. */
    private boolean isDrawnAsRuledOut(int number) {
        return step.marks().stream()
                        .anyMatch(mark -> board.numbersOf(mark.faint()).contains(number))
                || step.cells().stream()
                        .anyMatch(cell ->
                                !board.entered.containsKey(cell) && board.shown.getOrDefault(cell, number) != number);
    }

    private boolean isDrawnAsPossible(int cell, int number) {
        return mayBe(cell, number)
                && step.marks().stream()
                        .allMatch(mark -> mark.cell() != cell
                                || mark.kept() == 0
                                || board.numbersOf(mark.kept() | mark.removed()).contains(number));
    }

    /** Within a trial a cell may be drawn with one candidate, and then counts as filled. */
    private Map<Integer, Integer> withSingles(Map<Integer, Integer> fixed) {
        Map<Integer, Integer> known = new HashMap<>(fixed);
        for (Hint.Mark mark : step.marks()) {
            if (inTrial
                    && Integer.bitCount(mark.kept()) == 1
                    && mark.removed() == 0
                    && !step.drawing().ghosts().contains(new Hint.Mark(mark.cell(), mark.kept(), 0, Digits.NONE))) {
                known.putIfAbsent(mark.cell(), board.numbersOf(mark.kept()).get(0));
            }
        }
        return known;
    }

    private boolean isTrue(int cell, String list) {
        return inTrial
                ? numbersIn(list).containsAll(drawn(List.of(cell)))
                : numbersIn(list).containsAll(board.answerAt(List.of(cell)));
    }

    private boolean isCited(int cell, String list) {
        return isFalse(cell, list) && board.numbersOf(step.cited(cell)).containsAll(numbersIn(list));
    }

    private boolean isFalse(int cell, String list) {
        return inTrial || !isTrue(cell, list);
    }

    /** The numbers that the step draws as supposed or concluded in these cells. */
    private List<Integer> drawn(List<Integer> cells) {
        return cells.stream()
                .flatMap(cell -> step.drawing().ghosts().stream()
                        .filter(ghost -> ghost.cell() == cell)
                        .limit(1))
                .flatMap(ghost -> board.numbersOf(ghost.kept()).stream())
                .toList();
    }

    /** Whether the test holds for a group that the step draws, and whose label ends the name. */
    private boolean any(String name, Predicate<Group> test) {
        String label = name.substring(name.lastIndexOf(' ') + 1);
        List<Integer> drawn = new ArrayList<>(step.cells());
        step.drawing().parts().forEach(part -> drawn.addAll(part.cells()));
        return board.groups.stream()
                .filter(group -> group.label().equals(label) && !Collections.disjoint(group.cells(), drawn))
                .anyMatch(test);
    }

    private void bar(int cell, List<Integer> numbers) {
        barred.computeIfAbsent(cell, none -> new HashSet<>()).addAll(numbers);
    }

    private int cell(String name) {
        return (numbersIn(name).get(0) - 1) * board.size + numbersIn(name).get(1) - 1;
    }

    private List<Integer> lines(String name) {
        return numbersIn(name).stream()
                .flatMap(number -> board.line(name.startsWith("row") ? "row" : "column", number).stream())
                .toList();
    }

    /** Checks each clause of this form, given what fills its places, and takes it out of what is still unread. */
    private void read(String form, Predicate<String[]> isTrue) {
        unread = CLAUSES.computeIfAbsent(form, SentenceReader::compile)
                .matcher(unread)
                .replaceAll(found -> {
                    if (!isTrue.test(IntStream.rangeClosed(1, found.groupCount())
                            .mapToObj(found::group)
                            .toArray(String[]::new))) {
                        faults.add("false: " + form);
                    }
                    return "~";
                });
    }

    private static Pattern compile(String form) {
        for (Map.Entry<String, String> place : PLACES.entrySet()) {
            form = form.replace(place.getKey(), "(" + place.getValue() + ")");
        }
        return Pattern.compile(form);
    }

    private static String listOf(String item) {
        return item + "(?:(?:, " + item + ")*(?: and | or )" + item + ")?";
    }

    private static int number(String text) {
        return numbersIn(text).get(0);
    }

    private static List<Integer> numbersAt(int place, List<List<Integer>> fillings) {
        return fillings.stream()
                .map(filling -> filling.get(place))
                .distinct()
                .sorted()
                .toList();
    }

    private static Set<List<Integer>> unordered(List<List<Integer>> fillings) {
        return fillings.stream().map(SeenBoard::sorted).collect(Collectors.toSet());
    }

    private static Stream<List<Integer>> subsets(List<Integer> items, int size) {
        return IntStream.range(0, 1 << items.size())
                .filter(bits -> Integer.bitCount(bits) == size)
                .mapToObj(bits -> IntStream.range(0, items.size())
                        .filter(i -> (bits >> i & 1) != 0)
                        .mapToObj(items::get)
                        .toList());
    }
}
