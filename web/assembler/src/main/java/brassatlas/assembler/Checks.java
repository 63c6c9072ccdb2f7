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
 * on a null by itself, and no input can make a cast fail. The checks of array indexes, which bad input can trip, stay.
 */
final class Checks {
    private static final Pattern NULL = Pattern.compile("([\\w$]+) ?= ?val ?=> ?\\{\\s*if ?\\(val ?=== ?null\\)");
    private static final Pattern CAST =
            Pattern.compile("([\\w$]+) ?= ?\\(obj, ?cls\\) ?=> ?\\{\\s*if ?\\(obj ?!== ?null ?&&");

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
