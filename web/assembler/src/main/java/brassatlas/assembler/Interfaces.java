package brassatlas.assembler;

import brassatlas.assembler.Program.Kind;
import brassatlas.assembler.Program.Method;
import brassatlas.assembler.Program.Unit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Takes out of the class table each interface that no code asks about. A method is found by its name alone, so an
 * interface matters only to {@code instanceof}, to arrays and to class literals, and all of those mention it.
 */
final class Interfaces {
    private final Set<String> mentioned = new HashSet<>();
    private final Map<String, List<String>> declaredBy = new HashMap<>();

    Interfaces(List<Unit> units, List<Method> methods) {
        methods.forEach(method -> method.code().variables().forEach(mentioned::add));
        for (Unit unit : units) {
            if (unit.kind() == Kind.METADATA) {
                Tokens list = new Tokens(listIn(unit.code().all()));
                declaredBy.put(
                        unit.owner(), list.items().stream().map(Tokens::text).toList());
            } else {
                unit.code()
                        .variables()
                        .filter(name -> !name.equals(unit.owner()))
                        .forEach(mentioned::add);
            }
        }
    }

    Unit withoutUnasked(Unit unit) {
        if (unit.kind() != Kind.METADATA) {
            return unit;
        }
        List<String> kept = declaredBy.getOrDefault(unit.owner(), List.of()).stream()
                .filter(this::matters)
                .toList();
        List<String> entry = new ArrayList<>(unit.code().all());
        List<String> list = listIn(entry);
        list.clear();
        list.addAll(Tokens.of(String.join(",", kept)).all());
        return unit.with(new Tokens(entry));
    }

    /** One that nothing mentions may still lead to one that something does. */
    private boolean matters(String type) {
        return mentioned.contains(type)
                || declaredBy.getOrDefault(type, List.of()).stream().anyMatch(this::matters);
    }

    /** A class's interfaces are the first list in its entry. */
    private static List<String> listIn(List<String> entry) {
        return entry.subList(entry.indexOf("[") + 1, entry.indexOf("]"));
    }
}
