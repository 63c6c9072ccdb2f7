package brassatlas.assembler;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A stretch of the JavaScript that TeaVM writes, which has no template strings and leaves out no semicolon. */
record Tokens(List<String> all) {
    private static final Pattern TOKEN = Pattern.compile(
            "\\s+|(\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^'\\\\]++|\\\\.)*+'|[\\w$]++|\\.\\.\\.|[-+*%&|^!?<>=]++|.)");

    private static final Pattern REGEX = Pattern.compile("(/(?:\\[(?:\\\\.|[^]\\\\])*+]|\\\\.|[^/\\\\])++/\\w*)");

    /** The keywords that may stand before a bracket without being called. */
    private static final Set<String> PREFIXES =
            Set.of("new", "function", "class", "async", "await", "typeof", "void", "delete");

    static Tokens of(String script) {
        List<String> tokens = new ArrayList<>();
        Matcher token = TOKEN.matcher(script);
        Matcher regex = REGEX.matcher(script);
        for (int at = 0; at < script.length(); ) {
            boolean isRegex = script.charAt(at) == '/' && !endsValue(tokens.get(tokens.size() - 1));
            Matcher next = (isRegex ? regex : token).region(at, script.length());
            if (!next.lookingAt()) {
                throw new IllegalStateException("The script cannot be read at character " + at);
            }
            if (next.group(1) != null) {
                tokens.add(next.group(1));
            }
            at = next.end();
        }
        return new Tokens(tokens);
    }

    /** Empty where there is none. A negative index counts from the end. */
    String get(int index) {
        int at = index < 0 ? all.size() + index : index;
        return at >= 0 && at < all.size() ? all.get(at) : "";
    }

    /** Drops the given number of tokens from each end. */
    Tokens trim(int head, int tail) {
        return new Tokens(all.subList(head, all.size() - tail));
    }

    /** Whether the token follows a dot, and so names a field or a method. */
    boolean isMember(int at) {
        return at > 0 && all.get(at - 1).equals(".");
    }

    Stream<String> members() {
        return IntStream.range(0, all.size()).filter(this::isMember).mapToObj(all::get);
    }

    /** With the keywords and signs, which name nothing. */
    Stream<String> variables() {
        return IntStream.range(0, all.size()).filter(at -> !isMember(at)).mapToObj(all::get);
    }

    /** The variables that are called. */
    Stream<String> callees() {
        return IntStream.range(0, all.size())
                .filter(at -> !isMember(at) && get(at + 1).equals("("))
                .mapToObj(all::get);
    }

    /** The items between commas that lie outside all brackets. */
    List<Tokens> items() {
        return cutAfter(at -> get(at).equals(",")).stream()
                .map(item -> item.get(-1).equals(",") ? item.trim(0, 1) : item)
                .toList();
    }

    List<Tokens> statements() {
        return cutAfter(at -> get(at).equals(";")
                || (get(at).equals("}") && isWord(get(at + 1)) && !get(at + 1).equals("else")));
    }

    /** Whether it is a name followed only by fields, calls and indexes, and so needs no brackets anywhere. */
    boolean isChain() {
        boolean chain = isWord(get(0)) && !PREFIXES.contains(get(0)) && !Character.isDigit(get(0).charAt(0));
        for (int at = 1, depth = 0; chain && at < all.size(); at++) {
            String token = all.get(at);
            depth += nesting(token);
            chain = depth > 0
                    || nesting(token) < 0
                    || token.equals(".")
                    || get(at - 1).equals(".");
        }
        return chain;
    }

    /** Leaves out the brackets that TeaVM puts round a chain, as in {@code x=(a.b).c}. */
    Tokens withoutSpareBrackets() {
        List<String> kept = new ArrayList<>();
        Deque<Integer> opened = new ArrayDeque<>();
        for (String token : all) {
            if (token.equals("(")) {
                opened.push(kept.size());
            } else if (token.equals(")")) {
                int open = opened.pop();
                if (open > 0
                        && startsValue(kept.get(open - 1))
                        && new Tokens(kept.subList(open + 1, kept.size())).isChain()) {
                    kept.remove(open);
                    continue;
                }
            }
            kept.add(token);
        }
        return new Tokens(kept);
    }

    String text() {
        StringBuilder text = new StringBuilder();
        String before = "";
        for (String token : all) {
            boolean fuses = (isWord(before) && isWord(token)) || (isOperator(before) && isOperator(token));
            text.append(fuses ? " " : "").append(token);
            before = token;
        }
        return text.toString();
    }

    private List<Tokens> cutAfter(IntPredicate isEnd) {
        List<Tokens> parts = new ArrayList<>();
        for (int at = 0, from = 0, depth = 0; at < all.size(); at++) {
            depth += nesting(all.get(at));
            if (at == all.size() - 1 || (depth == 0 && isEnd.test(at))) {
                parts.add(new Tokens(all.subList(from, at + 1)));
                from = at + 1;
            }
        }
        return parts;
    }

    private static int nesting(String token) {
        return "([{".indexOf(token.charAt(0)) >= 0 ? 1 : ")]}".indexOf(token.charAt(0)) >= 0 ? -1 : 0;
    }

    /** Whether a bracket after this token can only group, and so begins no call or list of parameters. */
    private static boolean startsValue(String token) {
        return token.equals("return") || "([{,;:".contains(token) || (isOperator(token) && !token.equals("*"));
    }

    private static boolean endsValue(String token) {
        return token.equals(")") || token.equals("]") || (isWord(token) && !token.equals("return"));
    }

    private static boolean isWord(String token) {
        return !token.isEmpty() && Character.isJavaIdentifierPart(token.charAt(0));
    }

    private static boolean isOperator(String token) {
        return !token.isEmpty() && "-+*%&|^!?<>=".indexOf(token.charAt(0)) >= 0;
    }
}
