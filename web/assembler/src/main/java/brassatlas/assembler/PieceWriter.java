package brassatlas.assembler;

import brassatlas.assembler.Program.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Writes a piece's script. Its functions and leaf classes, whose names run in order, are written as lists without those
 * names, and two small functions count the names off as the piece loads.
 */
final class PieceWriter {
    /**
     * Runs before all else. In a class's place may stand a text with a sign for each of its fields, "n" for one that
     * starts as null and "0" for one that starts as 0. Those first values then lie on the prototype. A plain class's
     * entry has only its class, parent and methods.
     */
    static final String RUNTIME = Tokens.of("""
            var brassAtlasLetters = "%s",
            brassAtlasFunctions = (first, list) => list.forEach((each, at) => {
                for (var rest = first + at, name = ""; rest > 25; rest >>= 6) {
                    name = brassAtlasLetters[(rest -= 26) & 63] + name;
                }
                self[brassAtlasLetters[26 + rest] + name] = each;
            }),
            brassAtlasClasses = (table, number, list) => {
                for (var entry, at = 0; at < list.length; ) {
                    entry = list[at + 1] ? [list[at++], 0, list[at++], [], 1, 0, 0, list[at++]] : list.slice(at, at += 8);
                    let fields = "", parent = entry[2];
                    if (!entry[0].call) {
                        fields = entry[0];
                        entry[0] = function() { parent.call(this); };
                    }
                    self["_" + (number++).toString(36)] = entry[0];
                    table(entry);
                    [...fields].forEach((sign, i) => entry[0].prototype["$" + brassAtlasLetters[i]] = sign > "0" ? null : 0);
                }
            };""".formatted(ShortNames.LETTERS)).text();

    /** With more fields, objects of one class would gain them in many orders, which a browser is slow to read. */
    private static final Pattern FEW_PLAIN_FIELDS =
            Pattern.compile("function\\(\\)\\{(?:let a=this;)?[\\w$]+\\.call\\((?:a|this)\\);(?:a|this)\\.\\$a=(null|0)"
                    + "(?:;a\\.\\$b=(null|0)(?:;a\\.\\$c=(null|0)(?:;a\\.\\$d=(null|0))?)?)?}");

    private static final int ENUM_MODIFIER = 1 << 16;

    private final ShortNames names;

    PieceWriter(ShortNames names) {
        this.names = names;
    }

    String write(List<Unit> units) {
        StringBuilder script = new StringBuilder();
        for (int from = 0, to = 0; from < units.size(); from = to) {
            while (to < units.size() && isAlike(units.get(from), units.get(to))) {
                to++;
            }
            script.append(writeAlike(units.subList(from, to))).append('\n');
        }
        return script.toString();
    }

    private static boolean isAlike(Unit one, Unit other) {
        return one.kind() == other.kind() && one.table().equals(other.table());
    }

    private String writeAlike(List<Unit> alike) {
        String table = text(Tokens.of(alike.get(0).table()));
        return switch (alike.get(0).kind()) {
            case CLASS, DECLARATION -> declarations(alike);
            case FUNCTION -> functions(alike);
            case METADATA, PAIR -> table + "([" + String.join(",", texts(alike)) + "]);";
            case LEAF -> leaves(table, alike);
            case STATEMENT -> String.join("", texts(alike));
        };
    }

    private String declarations(List<Unit> units) {
        return units.isEmpty() ? "" : "var " + String.join(",", texts(units)) + ";";
    }

    /** The list has a hole for each name that was passed over. */
    private String functions(List<Unit> functions) {
        List<Unit> named = new ArrayList<>();
        List<String> list = new ArrayList<>();
        int first = 0;
        for (Unit function : functions) {
            int place = names.placeInRun(function.owner());
            if (place < 0) {
                named.add(function);
                continue;
            }
            first = list.isEmpty() ? place : first;
            while (first + list.size() < place) {
                list.add("");
            }
            list.add(text(function.code().trim(2, 0)));
        }
        return declarations(named) + "brassAtlasFunctions(" + first + ",[" + String.join(",", list) + "]);";
    }

    private String leaves(String table, List<Unit> leaves) {
        List<String> entries = leaves.stream()
                .map(leaf -> withFieldsAsSigns(text(shortenedIfPlain(leaf.code().trim(2, 0)))))
                .toList();
        int first = NumberedGlobals.numberIn(leaves.get(0).code().get(0));
        if (NumberedGlobals.numberIn(leaves.get(leaves.size() - 1).code().get(0)) != first + leaves.size() - 1) {
            throw new IllegalStateException("A piece mentions a class of a later one.");
        }
        return "brassAtlasClasses(" + table + "," + first + ",[" + String.join(",", entries) + "]);";
    }

    /** Of a class's modifiers, only an enum's are ever asked for. */
    private static Tokens shortenedIfPlain(Tokens entry) {
        List<String> items = entry.items().stream().map(Tokens::text).toList();
        boolean plain = !items.get(2).equals("0")
                && items.get(3).equals("[]")
                && (Integer.parseInt(items.get(4)) & ENUM_MODIFIER) == 0
                && items.subList(5, 7).equals(List.of("0", "0"));
        return plain ? Tokens.of(String.join(",", items.get(0), items.get(2), items.get(7))) : entry;
    }

    private static String withFieldsAsSigns(String entry) {
        Matcher constructor = FEW_PLAIN_FIELDS.matcher(entry);
        if (!constructor.lookingAt()) {
            return entry;
        }
        StringBuilder signs = new StringBuilder();
        for (int field = 1; field <= constructor.groupCount() && constructor.group(field) != null; field++) {
            signs.append(constructor.group(field).charAt(0));
        }
        return "\"" + signs + "\"" + entry.substring(constructor.end());
    }

    private List<String> texts(List<Unit> units) {
        return units.stream().map(unit -> text(unit.assignment())).toList();
    }

    private String text(Tokens code) {
        return Functions.withArraysAsLists(
                names.applyTo(Functions.withLocalsAsParameters(code.withoutSpareBrackets())));
    }
}
