package brassatlas.assembler;

import brassatlas.assembler.Program.Kind;
import brassatlas.assembler.Program.Unit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Renames what TeaVM has minified, so that it compresses better. TeaVM gives every field in the program a name of
 * its own, and scatters those of functions. Here each class's fields start from the same name, and functions are named
 * in the order in which they are written.
 */
final class ShortNames {
    private static final String CAPITALS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    static final String LETTERS = "abcdefghijklmnopqrstuvwxyz" + CAPITALS + "0123456789_$";
    private static final Pattern GLOBAL = Pattern.compile("[A-Z][\\w$]{0,2}");

    /** The pieces share globals, so one of these would replace the browser's own for every script on the page. */
    private static final Set<String> BROWSERS_OWN = Set.of("CSS", "GPU", "HID", "Map", "NaN", "Set", "URL", "USB");

    /**
     * One in small letters alone may also be a property of the browser's, such as {@code id} or {@code box}. But few of
     * those have three letters and start with a b, as most of TeaVM's three-letter names do.
     */
    private static final Pattern FIELD = Pattern.compile("(?![a-z]+$|PI$)[a-zA-Z][\\w$]{1,2}|b(?!ar|ig|ox)[a-z]{2}");

    private final Map<String, Tokens> classes = new HashMap<>();
    private final Map<String, String> fields = new HashMap<>();
    private final Map<String, String> globals = new HashMap<>();
    private final Map<String, Integer> places = new HashMap<>();

    /** {@code units} are all that will be written, in that order. */
    ShortNames(Program program, List<Unit> units) {
        Set<String> declared = new HashSet<>();
        Map<String, Integer> uses = new LinkedHashMap<>();
        for (Unit unit : units) {
            declared.add(unit.owner());
            unit.code()
                    .variables()
                    .filter(GLOBAL.asMatchPredicate())
                    .forEach(name -> uses.merge(name, 1, Integer::sum));
        }
        for (Unit unit : program.units) {
            if (unit.kind() == Kind.CLASS || unit.kind() == Kind.DECLARATION) {
                classes.put(unit.owner(), unit.code());
            }
        }
        program.units.stream().filter(unit -> unit.kind() == Kind.CLASS).forEach(unit -> nameFields(unit.owner()));
        List<String> inOrder = units.stream()
                .map(Unit::owner)
                .distinct()
                .filter(uses::containsKey)
                .toList();
        List<String> wanted = new ArrayList<>(inOrder.stream()
                .sorted(Comparator.comparing(uses::get, Comparator.reverseOrder()))
                .limit(CAPITALS.length())
                .toList());
        Set<String> mostUsed = Set.copyOf(wanted);
        wanted.addAll(inOrder);
        int next = 0;
        for (String name : wanted) {
            while (!globals.containsKey(name)) {
                String fresh = global(next++);
                if (!BROWSERS_OWN.contains(fresh) && (declared.contains(fresh) || !uses.containsKey(fresh))) {
                    globals.put(name, fresh);
                    places.put(name, next - 1);
                }
            }
        }
        places.keySet().removeAll(mostUsed);
    }

    /** The name's place in the run of all names, or -1 if it is named out of the order of writing. */
    int placeInRun(String name) {
        return places.getOrDefault(name, -1);
    }

    /** Also leaves out the semicolon that ends a block. */
    String applyTo(Tokens code) {
        List<String> tokens = new ArrayList<>();
        for (int at = 0; at < code.all().size(); at++) {
            String token = code.get(at);
            boolean spare = token.equals(";")
                    && code.get(at + 1).equals("}")
                    && !code.get(at - 1).equals(":");
            if (!spare) {
                Map<String, String> names = code.isMember(at) ? fields : globals;
                tokens.add(names.getOrDefault(token, token));
            }
        }
        return new Tokens(tokens).text();
    }

    /** Returns how many fields the class has with its parents'. Its constructor calls the parent, and sets each. */
    private int nameFields(String type) {
        Tokens code = classes.getOrDefault(type, new Tokens(List.of()));
        if (!code.get(0).equals("function")) {
            // One without fields is declared as "Type=make(Parent)".
            return code.all().size() == 6 ? nameFields(code.get(4)) : 0;
        }
        int count = 0;
        for (int at = 1; at < code.all().size(); at++) {
            String name = code.get(at + 1);
            if (code.get(at).equals(".") && name.equals("call")) {
                count = nameFields(code.get(at - 1));
            } else if (code.get(at).equals(".")
                    && code.get(at + 2).equals("=")
                    && FIELD.matcher(name).matches()) {
                fields.put(name, "$" + LETTERS.charAt(count++));
            }
        }
        return count;
    }

    /** {@link PieceWriter#RUNTIME} counts in the same way. */
    private static String global(int index) {
        StringBuilder name = new StringBuilder();
        int rest = index;
        while (rest >= CAPITALS.length()) {
            rest -= CAPITALS.length();
            name.insert(0, LETTERS.charAt(rest % LETTERS.length()));
            rest /= LETTERS.length();
        }
        return name.insert(0, CAPITALS.charAt(rest)).toString();
    }
}
