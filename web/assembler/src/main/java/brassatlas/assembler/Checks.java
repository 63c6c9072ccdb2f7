package brassatlas.assembler;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Takes out two of the three kinds of check that TeaVM adds in strict mode, which come only together. JavaScript throws
 * on a null by itself, and no input can make a cast fail. The checks of array indexes, which bad input can trip, stay,
 * and can be made quicker.
 */
final class Checks {
    private static final Pattern NULL = Pattern.compile("([\\w$]+) ?= ?val ?=> ?\\{\\s*if ?\\(val ?=== ?null\\)");
    private static final Pattern CAST =
            Pattern.compile("([\\w$]+) ?= ?\\(obj, ?cls\\) ?=> ?\\{\\s*if ?\\(obj ?!== ?null ?&&");

    private static final Pattern INDEX = Pattern.compile("([\\w$]+) ?= ?\\(index, ?array\\) ?=> ?\\{\\s*if");

    private enum Bracket {
        PLAIN,
        NULL,
        CAST
    }

    private Checks() {}

    static Tokens without(Tokens script) {
        String text = script.text();
        Set<String> nulls = names(NULL, text);
        Set<String> casts = names(CAST, text);
        List<String> kept = new ArrayList<>();
        Deque<Bracket> open = new ArrayDeque<>();
        Deque<Integer> starts = new ArrayDeque<>();
        for (int at = 0; at < script.all().size(); at++) {
            String token = script.get(at);
            if (token.equals("(")) {
                String callee = script.get(at - 2).equals(".") ? "" : script.get(at - 1);
                open.push(
                        nulls.contains(callee) ? Bracket.NULL : casts.contains(callee) ? Bracket.CAST : Bracket.PLAIN);
                if (open.element() != Bracket.PLAIN) {
                    kept.remove(kept.size() - 1);
                }
                starts.push(kept.size());
            }
            kept.add(token);
            if (token.equals(")")) {
                close(kept, starts.pop(), open.pop());
            } else if (token.equals(";") && endsBySettingItself(kept)) {
                kept.subList(kept.size() - 4, kept.size()).clear();
            }
        }
        return new Tokens(kept);
    }

    /**
     * For the engine. One function checks every index, so it meets every kind of array, and a browser then reads a length
     * in the slowest way. Here each place tests its own array, and calls that function only to have it throw.
     */
    static Tokens withIndexesTestedInPlace(Tokens script) {
        Set<String> checks = names(INDEX, script.text());
        List<String> written = new ArrayList<>();
        Deque<Integer> starts = new ArrayDeque<>();
        for (String token : script.all()) {
            written.add(token);
            if (token.equals("(")) {
                starts.push(written.size() - 2);
            } else if (token.equals(")")) {
                int start = starts.pop();
                if (start >= 0 && checks.contains(written.get(start)) && !new Tokens(written).isMember(start)) {
                    testInPlace(written.subList(start, written.size()));
                }
            }
        }
        return new Tokens(written);
    }

    /** The index is worked out twice, so a call stays as it is where that could change something. */
    private static void testInPlace(List<String> call) {
        List<Tokens> arguments = new Tokens(call).trim(2, 1).items();
        String index = arguments.get(0).text();
        if (index.matches("[\\w$]+([.+|-][\\w$]+)*") && arguments.get(1).all().size() == 1) {
            String test = "(%s>>>0<%s.length?%s:%s(0,[]))"
                    .formatted(
                            index.matches("[\\w$]+") ? index : "(" + index + ")",
                            arguments.get(1).text(),
                            index,
                            call.get(0));
            call.clear();
            call.addAll(Tokens.of(test).all());
        }
    }

    /** Brackets go too where they hold a name, a field or a call, and belong to nothing before them. */
    private static void close(List<String> kept, int start, Bracket bracket) {
        if (bracket == Bracket.CAST) {
            Tokens type = new Tokens(kept).trim(start + 1, 1).items().get(1);
            kept.subList(kept.size() - type.all().size() - 2, kept.size() - 1).clear();
        }
        if (bracket != Bracket.PLAIN && new Tokens(kept).trim(start + 1, 1).isChain()) {
            kept.remove(kept.size() - 1);
            kept.remove(start);
        }
    }

    /** Such as "b=b;" after another statement, which is what is left of a check that stood alone. */
    private static boolean endsBySettingItself(List<String> kept) {
        Tokens tail = new Tokens(kept);
        return tail.get(-3).equals("=")
                && tail.get(-2).equals(tail.get(-4))
                && (tail.get(-5).equals(";") || tail.get(-5).equals("{"));
    }

    private static Set<String> names(Pattern declaration, String text) {
        return declaration.matcher(text).results().map(found -> found.group(1)).collect(Collectors.toSet());
    }
}
