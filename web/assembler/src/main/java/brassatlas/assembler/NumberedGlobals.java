package brassatlas.assembler;

import static java.util.Objects.requireNonNull;

import brassatlas.assembler.Program.Kind;
import brassatlas.assembler.Program.Unit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Saves declaring thousands of names one by one. Static fields that start as null are numbered, and one loop declares
 * them. So are the leaves, the classes that no other builds on, each of which is made in its entry in the class table.
 */
final class NumberedGlobals {
    private static final String FIELD = "$";
    private static final String CLASS = "_";
    private static final int RADIX = 36;

    private final Set<String> fields = new HashSet<>();
    private final Map<String, Tokens> leaves = new HashMap<>();
    private final Map<String, String> names = new HashMap<>();
    private final Map<String, Integer> counts = new HashMap<>();

    NumberedGlobals(Program program) {
        Set<String> classes = new HashSet<>();
        Set<String> builtOn = new HashSet<>();
        for (Unit unit : program.units) {
            if (unit.kind() == Kind.METADATA) {
                classes.add(unit.owner());
                unit.code().trim(1, 0).variables().forEach(builtOn::add);
            }
        }
        for (Unit unit : program.units) {
            boolean declares = unit.kind() == Kind.CLASS || unit.kind() == Kind.DECLARATION;
            if (declares && classes.contains(unit.owner()) && !builtOn.contains(unit.owner())) {
                leaves.put(unit.owner(), unit.assignment());
            } else if (declares
                    && Character.isUpperCase(unit.owner().charAt(0))
                    && unit.code().all().equals(List.of(unit.owner(), "=", "null"))) {
                fields.add(unit.owner());
            }
        }
    }

    /** Call it for each piece in turn. The leaves follow all other classes, in the order of their numbers. */
    List<Unit> applyTo(List<Unit> units) {
        List<Unit> kept = new ArrayList<>();
        List<Unit> ownLeaves = new ArrayList<>();
        int afterClasses = 0;
        for (Unit unit : units) {
            if (unit.kind() == Kind.METADATA && leaves.containsKey(unit.owner())) {
                List<String> entry =
                        new ArrayList<>(requireNonNull(leaves.get(unit.owner())).all());
                entry.addAll(unit.code().trim(1, 0).all());
                ownLeaves.add(new Unit(Kind.LEAF, unit.owner(), unit.table(), numbered(new Tokens(entry))));
            } else if (unit.kind() == Kind.PAIR
                    || !(leaves.containsKey(unit.owner()) || fields.contains(unit.owner()))) {
                kept.add(unit.with(numbered(unit.code())));
            }
            afterClasses = unit.kind() == Kind.METADATA ? kept.size() : afterClasses;
        }
        ownLeaves.sort(Comparator.comparing(leaf -> numberIn(leaf.code().get(0))));
        kept.addAll(afterClasses, ownLeaves);
        return kept;
    }

    /** Runs before all else. */
    String declaration() {
        return "for(let i=0;i<%d;i++)self[\"%s\"+i.toString(%d)]=null;"
                .formatted(counts.getOrDefault(FIELD, 0), FIELD, RADIX);
    }

    static int numberIn(String name) {
        return Integer.parseInt(name.substring(1), RADIX);
    }

    private Tokens numbered(Tokens code) {
        List<String> tokens = new ArrayList<>(code.all());
        for (int at = 0; at < tokens.size(); at++) {
            String name = tokens.get(at);
            if (code.isMember(at)) {
                continue;
            }
            if (fields.contains(name) || leaves.containsKey(name)) {
                tokens.set(at, names.computeIfAbsent(name, absent -> next(fields.contains(name) ? FIELD : CLASS)));
            } else if (name.length() <= 4 && name.matches("[$_][a-z0-9]+")) {
                throw new IllegalStateException("TeaVM's output has a variable that may clash with ours: " + name);
            }
        }
        return new Tokens(tokens);
    }

    private String next(String prefix) {
        return prefix + Integer.toString(counts.merge(prefix, 1, Integer::sum) - 1, RADIX);
    }
}
