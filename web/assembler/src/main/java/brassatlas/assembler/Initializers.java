package brassatlas.assembler;

import brassatlas.assembler.Program.Kind;
import brassatlas.assembler.Program.Unit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Unties each class from its static initializer. Code calls an initializer by its own name, and only reflection would
 * look for it on the class. Untied, a class of static members alone needs no entry in the class table.
 */
final class Initializers {
    private static final String ERASER = "=target=>target.$clinit=()=>{}";

    private Initializers() {}

    /** Leaves a program as it is where anything does look for an initializer on a class. */
    static void untie(List<Unit> units) {
        boolean reflects = units.stream()
                .anyMatch(unit -> Collections.indexOfSubList(unit.code().all(), List.of(".", "clinit", "(")) >= 0);
        for (Unit unit : List.copyOf(units)) {
            if (!reflects && unit.code().text().equals(unit.owner() + ERASER)) {
                units.replaceAll(each -> untied(each, unit.owner()));
            }
        }
    }

    /** An initializer starts with "Own=Eraser(Class)", and a class's entry ends with "()=>Own()". */
    private static Unit untied(Unit unit, String eraser) {
        Tokens code = unit.code();
        if (unit.owner().equals(eraser)) {
            return unit.with(Tokens.of(eraser + "=()=>{}"));
        } else if (unit.kind() == Kind.METADATA && code.get(-4).equals("=>")) {
            return unit.with(Tokens.of(code.trim(0, 6).text() + "0"));
        }
        List<String> tokens = new ArrayList<>(code.all());
        int call = Collections.indexOfSubList(tokens, List.of(unit.owner(), "=", eraser, "("));
        if (call >= 0) {
            tokens.subList(call + 3, call + 6).clear();
        }
        return unit.with(new Tokens(tokens));
    }
}
