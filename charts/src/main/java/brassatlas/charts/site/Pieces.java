package brassatlas.charts.site;

import brassatlas.charts.site.Program.Kind;
import brassatlas.charts.site.Program.Unit;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Cuts the page's program into files that load when they are needed, which TeaVM cannot do. A piece starts at each
 * lambda whose method has that piece's name (see {@code brassatlas.web.site.Piece}), and holds what can be reached from
 * those alone. Any mention of a name counts as a use, so nothing can be missing. The files share the global scope.
 */
final class Pieces {
    static final String FIRST = "page";
    static final String HOME = "home";
    static final String PLAY = "play";

    /** Loaded after all the others, and so free to use what is in them. */
    static final String EXTRAS = "extras";

    private static final List<String> ALL = List.of(FIRST, HOME, PLAY, EXTRAS);
    private static final String SUFFIX = "Piece";

    private final Program program;
    private final Map<String, Set<String>> uses = new HashMap<>();
    private final Map<String, Set<String>> entrances = new HashMap<>();
    private final Map<String, String> pieceOf = new HashMap<>();
    private final Map<String, Integer> stringIndexes = new LinkedHashMap<>();

    private Pieces(Program program) {
        this.program = program;
    }

    /** Each piece's script by its name. Whatever nothing reaches is left out. */
    static Map<String, String> of(String script) {
        Pieces pieces = new Pieces(new Program(script));
        pieces.link();
        pieces.assign();
        Map<String, String> scripts = new LinkedHashMap<>();
        ALL.forEach(piece -> scripts.put(piece, pieces.write(piece)));
        return scripts;
    }

    private void link() {
        ALL.forEach(piece -> entrances.put(piece, new HashSet<>()));
        entrances.put(FIRST, Set.of(Program.START, program.makeStrings));
        for (Unit unit : program.units) {
            Set<String> used = uses.computeIfAbsent(unit.owner(), owner -> new HashSet<>());
            Tokens code = unit.code();
            used.add(unit.table());
            for (int at = 0; at < code.all().size(); at++) {
                if (isEntrance(unit) && at == code.all().size() - 3) {
                    entrances.getOrDefault(entered(unit), used).add(code.get(at));
                } else if (isStringIndex(code, at)) {
                    used.add("#" + code.get(at));
                } else if (at == 0 || !code.get(at - 1).equals(".")) {
                    used.add(code.get(at));
                }
            }
        }
    }

    private void assign() {
        Set<String> home = reachedFrom(HOME);
        Set<String> play = reachedFrom(PLAY);
        reachedFrom(EXTRAS).forEach(name -> pieceOf.put(name, EXTRAS));
        home.forEach(name -> pieceOf.put(name, HOME));
        play.forEach(name -> pieceOf.put(name, home.contains(name) ? FIRST : PLAY));
        reachedFrom(FIRST).forEach(name -> pieceOf.put(name, FIRST));
        for (String piece : ALL) {
            for (int index = 0; index < program.strings.size(); index++) {
                if (piece.equals(pieceOf.get("#" + index))) {
                    stringIndexes.put("#" + index, stringIndexes.size());
                }
            }
        }
    }

    private Set<String> reachedFrom(String piece) {
        Set<String> reached = new HashSet<>();
        Deque<String> due = new ArrayDeque<>(entrances.getOrDefault(piece, Set.of()));
        while (!due.isEmpty()) {
            String name = due.pop();
            if (reached.add(name)) {
                due.addAll(uses.getOrDefault(name, Set.of()));
            }
        }
        return reached;
    }

    private String write(String piece) {
        List<Unit> units = program.units.stream()
                .filter(unit -> piece.equals(pieceOf.get(unit.owner())))
                .toList();
        // Functions are hoisted in the original, and strings can be made only once their own class is complete.
        List<Unit> ordered = new ArrayList<>(
                units.stream().filter(unit -> unit.kind() == Kind.CLASS).toList());
        units.stream().filter(unit -> unit.kind() != Kind.CLASS).forEach(ordered::add);
        StringBuilder script = new StringBuilder(piece.equals(FIRST) ? "var " + program.exports + "={};" : "");
        for (int from = 0, to = 0; from < ordered.size(); from = to) {
            while (to < ordered.size() && isAlike(ordered.get(from), ordered.get(to))) {
                to++;
            }
            script.append(write(ordered.subList(from, to)));
        }
        return script + strings(piece) + (piece.equals(FIRST) ? program.exports + ".main([]);" : "");
    }

    private static boolean isAlike(Unit one, Unit other) {
        return one.kind() == other.kind() && one.table().equals(other.table());
    }

    private String write(List<Unit> alike) {
        List<String> texts = alike.stream().map(this::text).toList();
        return switch (alike.get(0).kind()) {
            case CLASS, DECLARATION -> "var " + String.join(",", texts) + ";\n";
            case METADATA, PAIR -> alike.get(0).table() + "([" + String.join(",", texts) + "]);\n";
            case STATEMENT, EXPORT -> String.join("", texts) + "\n";
        };
    }

    private String text(Unit unit) {
        List<String> tokens = new ArrayList<>(unit.code().all());
        for (int at = 0; at < tokens.size(); at++) {
            if (isStringIndex(unit.code(), at)) {
                tokens.set(at, String.valueOf(stringIndexes.get("#" + tokens.get(at))));
            }
        }
        if (unit.kind() == Kind.CLASS) {
            tokens.set(0, unit.owner());
            tokens.set(1, "=");
            tokens.add(2, "function");
        } else if (isEntrance(unit)) {
            // The method is not there yet, so it is looked up when it is called.
            int method = tokens.size() - 3;
            tokens.set(method, "(...a)=>" + tokens.get(method) + "(...a)");
        }
        return new Tokens(tokens).text();
    }

    /** Adds the piece's strings to the program's, at the indexes that they were given. */
    private String strings(String piece) {
        List<String> own = stringIndexes.keySet().stream()
                .filter(name -> piece.equals(pieceOf.get(name)))
                .toList();
        String literals = own.stream()
                .map(name -> program.strings.get(Integer.parseInt(name.substring(1))))
                .collect(Collectors.joining(","));
        return own.isEmpty()
                ? ""
                : "{let all=%1$s||[];%2$s([%3$s]);%1$s.forEach((text,i)=>all[%4$d+i]=text);%1$s=all}"
                        .formatted(program.stringArray, program.makeStrings, literals, stringIndexes.get(own.get(0)));
    }

    private boolean isStringIndex(Tokens code, int at) {
        return at > 1
                && code.get(at - 2).equals(program.readString)
                && code.get(at - 1).equals("(")
                && !code.get(at - 3).equals(".");
    }

    /** "Class.prototype.homePiece=wrap(method);" */
    private static boolean isEntrance(Unit unit) {
        return unit.kind() == Kind.EXPORT && unit.code().get(4).endsWith(SUFFIX);
    }

    private static String entered(Unit entrance) {
        return entrance.code().get(4).replace(SUFFIX, "");
    }
}
