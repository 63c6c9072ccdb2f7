package brassatlas.assembler;

import brassatlas.assembler.Program.Method;
import brassatlas.assembler.Program.Unit;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Finds what of a program may run. Any mention of a name counts as a use, so nothing can be missing. A method is needed
 * once both its class and its name are mentioned.
 */
final class Mentions {
    /** Starts the name of a field or a method, to tell it from a variable's. */
    private static final String MEMBER = ".";

    private final Map<String, Set<String>> mentions = new HashMap<>();

    /** Each method under its class, and under its name. */
    private final Map<String, List<Method>> methods = new HashMap<>();

    /** No mention leads to an entrance, which is needed only where it is a start. */
    Mentions(Program program, Predicate<Method> isEntrance) {
        for (Unit unit : program.units) {
            note(unit.owner(), unit.table(), unit.code());
        }
        for (Method method : program.methods) {
            note(method.key(), method.type(), method.code());
            if (!isEntrance.test(method)) {
                for (String name : List.of(method.type(), MEMBER + method.name())) {
                    methods.computeIfAbsent(name, absent -> new ArrayList<>()).add(method);
                }
            }
        }
    }

    /** The owners, methods' keys and members that the starts lead to. */
    Set<String> from(Collection<String> starts) {
        Set<String> reached = new HashSet<>();
        Deque<String> due = new ArrayDeque<>(starts);
        while (!due.isEmpty()) {
            String name = due.pop();
            if (reached.add(name)) {
                due.addAll(mentions.getOrDefault(name, Set.of()));
                for (Method method : methods.getOrDefault(name, List.of())) {
                    if (reached.contains(method.type())
                            && (method.exported() || reached.contains(MEMBER + method.name()))) {
                        due.add(method.key());
                    }
                }
            }
        }
        return reached;
    }

    static boolean isMember(String name) {
        return name.startsWith(MEMBER);
    }

    private void note(String owner, String alsoUsed, Tokens code) {
        Set<String> mentioned = mentions.computeIfAbsent(owner, absent -> new HashSet<>());
        mentioned.add(alsoUsed);
        code.variables().forEach(mentioned::add);
        code.members().forEach(member -> mentioned.add(MEMBER + member));
    }
}
