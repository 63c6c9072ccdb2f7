package brassatlas.assembler;

import brassatlas.assembler.Program.Kind;
import brassatlas.assembler.Program.Unit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes TeaVM's functions with fewer names, since a name is what compresses worst. */
final class Functions {
    /** TeaVM's own variables, which it always sets before it reads them. */
    private static final Pattern LOCAL = Pattern.compile("[a-z]");

    private static final Pattern FILLING =
            Pattern.compile("(?<=[;{])(([a-z])=[a-z]\\.data);((?:\\2\\[\\d+]=[\\w$]+;){4,})");

    private Functions() {}

    /** The names that are declared and then mentioned just once. */
    static Set<String> usedOnce(List<Unit> everyUnit) {
        Map<String, Long> mentions = everyUnit.stream()
                .flatMap(unit -> unit.code().variables())
                .collect(Collectors.groupingBy(name -> name, Collectors.counting()));
        mentions.values().removeIf(count -> count != 2);
        return mentions.keySet();
    }

    /**
     * Moves each function that is used once to where it is called. No variable there can hide a name that it uses,
     * because TeaVM's globals start with a capital and its locals do not.
     */
    static List<Unit> inlined(List<Unit> units, Set<String> usedOnce) {
        Map<String, Tokens> functions = new HashMap<>();
        Set<String> called =
                units.stream().flatMap(unit -> unit.code().callees()).collect(Collectors.toSet());
        for (Unit unit : units) {
            if (usedOnce.contains(unit.owner()) && called.contains(unit.owner()) && isArrow(unit)) {
                functions.put(unit.owner(), unit.code().trim(2, 0));
            }
        }
        List<Unit> kept = new ArrayList<>();
        for (Unit unit : units) {
            if (unit.kind() != Kind.DECLARATION || !functions.containsKey(unit.owner())) {
                List<String> tokens = new ArrayList<>();
                expand(unit.code(), functions, tokens);
                kept.add(unit.with(new Tokens(tokens)));
            }
        }
        return kept;
    }

    /** Puts the functions first, where they make one list. Declaring a function runs nothing, so no order changes. */
    static List<Unit> hoisted(List<Unit> units) {
        return units.stream()
                .map(unit -> isArrow(unit) ? new Unit(Kind.FUNCTION, unit.owner(), "", unit.code()) : unit)
                .sorted(Comparator.comparing(unit -> unit.kind() != Kind.FUNCTION))
                .toList();
    }

    /** Moves the "let c,d;" that starts an arrow function to the end of its parameters. */
    static Tokens withLocalsAsParameters(Tokens code) {
        List<String> kept = new ArrayList<>();
        for (int at = 0; at < code.all().size(); at++) {
            int end = code.get(at).equals("=>") && code.get(at + 1).equals("{") ? endOfLocals(code, at + 2) : -1;
            String last = code.get(at - 1);
            if (end < 0 || code.get(at - 3).equals("...")) {
                kept.add(code.get(at));
                continue;
            }
            kept.remove(kept.size() - 1);
            if (!last.equals(")")) {
                kept.addAll(List.of("(", last));
            }
            if (!kept.get(kept.size() - 1).equals("(")) {
                kept.add(",");
            }
            kept.addAll(code.all().subList(at + 3, end));
            kept.addAll(List.of(")", "=>", "{"));
            at = end;
        }
        return new Tokens(kept);
    }

    /** Writes "d=c.data;d[0]=x;d[1]=y;" and so on, with which every enum lists its constants, without the indexes. */
    static String withArraysAsLists(String code) {
        return FILLING.matcher(code).replaceAll(filling -> {
            List<String> values = new ArrayList<>();
            for (String statement : filling.group(3).split(";")) {
                String place = filling.group(2) + "[" + values.size() + "]=";
                if (!statement.startsWith(place)) {
                    return "$0";
                }
                values.add(statement.substring(place.length()));
            }
            return "Object.assign($1,[" + Matcher.quoteReplacement(String.join(",", values)) + "]);";
        });
    }

    /** Where the semicolon of "let c,d;" stands, or -1 if no such list starts here. */
    private static int endOfLocals(Tokens code, int start) {
        int at = start;
        while (code.get(at).equals(at == start ? "let" : ",")
                && LOCAL.matcher(code.get(at + 1)).matches()) {
            at += 2;
        }
        return at > start && code.get(at).equals(";") ? at : -1;
    }

    private static boolean isArrow(Unit unit) {
        Tokens code = unit.code();
        int parametersEnd = code.get(2).equals("(") ? code.all().indexOf(")") : 2;
        return unit.kind() == Kind.DECLARATION
                && Character.isUpperCase(unit.owner().charAt(0))
                && code.get(1).equals("=")
                && code.all().indexOf("=>") == parametersEnd + 1;
    }

    private static void expand(Tokens code, Map<String, Tokens> functions, List<String> into) {
        for (int at = 0; at < code.all().size(); at++) {
            Tokens function = code.isMember(at) ? null : functions.get(code.get(at));
            if (function == null) {
                into.add(code.get(at));
            } else {
                into.add("(");
                expand(function, functions, into);
                into.add(")");
            }
        }
    }
}
