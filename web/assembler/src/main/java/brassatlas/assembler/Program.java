package brassatlas.assembler;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A script of TeaVM's, taken apart into what can be moved on its own. This is all that knows the form of that output,
 * and it fails where a newer TeaVM's differs.
 */
final class Program {
    /** The owner of the runtime's own statements and of the call to {@code main}. */
    static final String START = "";

    /** The program is the last argument of its module's wrapper. */
    private static final Pattern MODULE = Pattern.compile("}\\(function\\(([\\w$]+)\\)\\s*\\{");

    private static final String MODULE_END = "}));";

    private static final String MADE = "brassAtlasStrings";

    /** How the table of packages begins, which no class needs once it has lost its name. */
    private static final String PACKAGES = "([-1,\"java\",";

    enum Kind {
        CLASS,
        STATEMENT,
        DECLARATION,
        /** The declaration of an arrow function, once {@link Functions#hoisted}. */
        FUNCTION,
        /** A class's entry in the table of parents, which ends with the list of its {@link Method}s once written. */
        METADATA,
        /** Such an entry that also makes its class, as {@link NumberedGlobals} has it. */
        LEAF,
        /** A class's entry in another table. */
        PAIR
    }

    /** Code that is needed just when its {@code owner} is. {@code table} is the function that takes such entries. */
    record Unit(Kind kind, String owner, String table, Tokens code) {
        Unit with(Tokens other) {
            return new Unit(kind, owner, table, other);
        }

        /** As it stands in a list, where a class is a function that is given to its name. */
        Tokens assignment() {
            return kind == Kind.CLASS
                    ? Tokens.of(owner + "=function" + code.trim(2, 0).text())
                    : code;
        }
    }

    /** A function that is found by its name on a class. The browser may call one that is {@code exported}. */
    record Method(String type, String name, boolean exported, Tokens code) {
        String key() {
            return type + "." + name;
        }
    }

    final List<Unit> units = new ArrayList<>();
    final List<Method> methods = new ArrayList<>();
    private final List<String> strings = new ArrayList<>();

    /** The function that makes the array of strings, that array, and the function that reads it by index. */
    private String makeStrings = "";

    private String stringArray = "";
    private String readString = "";

    /** The function that takes the classes, in batches. The first is known by its form, which a short last one may lack. */
    private String classTable = "";

    Program(String script) {
        Matcher module = MODULE.matcher(script);
        String exports = module.find() ? module.group(1) : "";
        int end = script.lastIndexOf(MODULE_END);
        if (!exports.isEmpty() && end > module.end()) {
            String body = script.substring(module.end(), end) + script.substring(end + MODULE_END.length());
            Checks.without(Tokens.of(body)).statements().forEach(this::take);
        }
        if (strings.isEmpty() || readString.isEmpty() || units.stream().noneMatch(unit -> unit.kind == Kind.METADATA)) {
            throw unknownForm();
        }
        units.replaceAll(unit -> unit.with(withStringsInPlace(unit)));
        Initializers.untie(units);
        units.replaceAll(new Interfaces(units, methods)::withoutUnasked);
        moveFunctionsIntoTheirMethods();
        units.add(0, new Unit(Kind.DECLARATION, exports, "", Tokens.of(exports + "={}")));
        units.add(0, new Unit(Kind.DECLARATION, MADE, "", Tokens.of(MADE + "=new Map")));
        units.add(new Unit(Kind.STATEMENT, START, "", Tokens.of(exports + ".main([]);")));
    }

    /** Most methods are those of lambdas, whose function nothing else calls, and which then needs no name. */
    private void moveFunctionsIntoTheirMethods() {
        Map<String, Long> mentions = Stream.concat(
                        units.stream().map(Unit::code), methods.stream().map(Method::code))
                .flatMap(Tokens::variables)
                .collect(Collectors.groupingBy(name -> name, Collectors.counting()));
        Map<String, Tokens> functions = new HashMap<>();
        for (Unit unit : units) {
            if (unit.kind == Kind.DECLARATION && mentions.getOrDefault(unit.owner, 0L) == 2) {
                functions.put(unit.owner, unit.code);
            }
        }
        methods.replaceAll(method -> {
            Tokens function = functions.get(method.code.get(2));
            return function == null
                    ? method
                    : new Method(
                            method.type,
                            method.name,
                            method.exported,
                            Tokens.of(method.code.get(0) + "("
                                    + function.trim(2, 0).text() + ")"));
        });
    }

    /** A literal stands where its index stood, so that it moves with its code, and is made at its first use. */
    private Tokens withStringsInPlace(Unit unit) {
        if (unit.kind == Kind.DECLARATION && unit.owner.equals(readString)) {
            return Tokens.of("%1$s=s=>%2$s.get(s)||(%3$s([s]),%2$s.set(s,%4$s[0]),%4$s[0])"
                    .formatted(readString, MADE, makeStrings, stringArray));
        }
        List<String> tokens = new ArrayList<>(unit.code.all());
        for (int at = 0; at + 2 < tokens.size(); at++) {
            boolean reads =
                    tokens.get(at).equals(readString) && tokens.get(at + 1).equals("(");
            if (reads && !unit.code.get(at - 1).equals(".")) {
                tokens.set(at + 2, strings.get(Integer.parseInt(tokens.get(at + 2))));
            }
        }
        return new Tokens(tokens);
    }

    private void take(Tokens statement) {
        if (statement.get(0).equals("function")) {
            units.add(new Unit(Kind.CLASS, statement.get(1), "", statement));
        } else if (statement.get(0).equals("let")) {
            statement.trim(1, 1).items().forEach(this::takeDeclaration);
        } else if (statement.get(1).equals("(") && statement.get(2).equals("[")) {
            takeTable(statement);
        } else if (statement.text().startsWith("(()=>{let c;c=")) {
            takeExports(statement.trim(8, 5).statements());
        } else {
            units.add(new Unit(Kind.STATEMENT, START, "", statement));
        }
    }

    private void takeDeclaration(Tokens declaration) {
        units.add(new Unit(Kind.DECLARATION, declaration.get(0), "", declaration));
        if (declaration.all().size() == 8 && declaration.text().endsWith("=index=>" + declaration.get(4) + "[index]")) {
            readString = declaration.get(0);
            stringArray = declaration.get(4);
        }
    }

    private void takeTable(Tokens call) {
        String table = call.get(0);
        List<Tokens> items = call.trim(3, 3).items();
        if (items.stream().allMatch(item -> item.get(0).startsWith("\""))) {
            makeStrings = table;
            items.forEach(item -> strings.add(item.text()));
        } else if (table.equals(classTable)
                || (items.size() > 4
                        && items.stream().anyMatch(item -> item.text().equals("[]")))) {
            classTable = table;
            // A class that keeps its name has one more item, for its package.
            for (int at = 0, length; at < items.size(); at += length) {
                length = items.get(at + 1).text().equals("0") ? 8 : 9;
                units.add(new Unit(Kind.METADATA, items.get(at).text(), table, entry(items, at, length - 1)));
                takeMethods(items.get(at).text(), items.get(at + length - 1));
            }
        } else if (items.size() > 1 && items.get(1).text().startsWith("()=>[")) {
            for (int at = 0; at < items.size(); at += 2) {
                units.add(new Unit(Kind.PAIR, items.get(at).text(), table, joined(items, at, 2)));
            }
        } else if (!call.text().startsWith(table + PACKAGES)) {
            units.add(new Unit(Kind.STATEMENT, START, "", call));
        }
    }

    /** Without the class's name and package, which only the text of an object with no {@code toString} would show. */
    private static Tokens entry(List<Tokens> items, int from, int count) {
        return Tokens.of(items.get(from).text() + ",0,"
                + joined(items, from + count - 5, 5).text());
    }

    /** Either "0", or such as ["name",wrap(method),"other",wrap(method)]. */
    private void takeMethods(String type, Tokens list) {
        List<Tokens> items = list.get(0).equals("[") ? list.trim(1, 1).items() : List.of();
        for (int at = 0; at < items.size(); at += 2) {
            if (!items.get(at).get(0).startsWith("\"")) {
                throw unknownForm();
            }
            methods.add(new Method(type, items.get(at).text().replace("\"", ""), false, items.get(at + 1)));
        }
    }

    /** Runs of "c=Class.prototype; c.name=wrap(method);". */
    private void takeExports(List<Tokens> statements) {
        String owner = START;
        for (Tokens statement : statements) {
            if (statement.get(1).equals("=")) {
                owner = statement.get(2);
            } else {
                methods.add(new Method(owner, statement.get(2), true, statement.trim(4, 1)));
            }
        }
    }

    private static IllegalStateException unknownForm() {
        return new IllegalStateException("TeaVM's output is not in the form that the site's assembler knows.");
    }

    private static Tokens joined(List<Tokens> items, int from, int count) {
        List<String> tokens = new ArrayList<>();
        for (Tokens item : items.subList(from, from + count)) {
            tokens.addAll(item.all());
            tokens.add(",");
        }
        return new Tokens(tokens).trim(0, 1);
    }
}
