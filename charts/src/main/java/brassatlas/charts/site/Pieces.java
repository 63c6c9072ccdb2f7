package brassatlas.charts.site;

import brassatlas.charts.site.Program.Kind;
import brassatlas.charts.site.Program.Unit;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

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

    private static final List<String> ALL = List.of(FIRST, PLAY, HOME, EXTRAS);
    private static final String SUFFIX = "Piece";

    private final Program program;
    private final Map<String, Set<String>> uses = new HashMap<>();
    private final Map<String, Set<String>> entrances = new HashMap<>();
    private final Map<String, String> pieceOf = new HashMap<>();

    private Pieces(Program program) {
        this.program = program;
    }

    /** Each piece's script by its name. Whatever nothing reaches is left out. */
    static Map<String, String> of(String script) {
        Pieces pieces = new Pieces(new Program(script));
        pieces.link();
        pieces.assign();
        Map<String, String> scripts = new LinkedHashMap<>();
        ShortNames names = new ShortNames(
                ALL.stream().flatMap(piece -> pieces.unitsOf(piece).stream()).toList());
        ALL.forEach(piece -> scripts.put(piece, names.applyTo(Tokens.of(write(pieces.unitsOf(piece))))));
        return scripts;
    }

    private void link() {
        ALL.forEach(piece -> entrances.put(piece, new HashSet<>()));
        entrances.put(FIRST, Set.of(Program.START));
        for (Unit unit : program.units) {
            Set<String> used = uses.computeIfAbsent(unit.owner(), owner -> new HashSet<>());
            Tokens code = unit.code();
            used.add(unit.table());
            for (int at = 0; at < code.all().size(); at++) {
                if (isEntrance(unit) && at == code.all().size() - 3) {
                    entrances.getOrDefault(entered(unit), used).add(code.get(at));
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

    /** Classes first, since the original hoists them. */
    private List<Unit> unitsOf(String piece) {
        return program.units.stream()
                .filter(unit -> piece.equals(pieceOf.get(unit.owner())))
                .sorted(Comparator.comparing(unit -> unit.kind() != Kind.CLASS))
                .toList();
    }

    private static String write(List<Unit> units) {
        StringBuilder script = new StringBuilder();
        for (int from = 0, to = 0; from < units.size(); from = to) {
            while (to < units.size() && isAlike(units.get(from), units.get(to))) {
                to++;
            }
            script.append(writeAlike(units.subList(from, to)));
        }
        return script.toString();
    }

    private static boolean isAlike(Unit one, Unit other) {
        return one.kind() == other.kind() && one.table().equals(other.table());
    }

    private static String writeAlike(List<Unit> alike) {
        List<String> texts = alike.stream().map(Pieces::text).toList();
        return switch (alike.get(0).kind()) {
            case CLASS, DECLARATION -> "var " + String.join(",", texts) + ";\n";
            case METADATA, PAIR -> alike.get(0).table() + "([" + String.join(",", texts) + "]);\n";
            case STATEMENT, EXPORT -> String.join("", texts) + "\n";
        };
    }

    private static String text(Unit unit) {
        List<String> tokens = new ArrayList<>(unit.code().all());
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

    /** "Class.prototype.homePiece=wrap(method);" */
    private static boolean isEntrance(Unit unit) {
        return unit.kind() == Kind.EXPORT && unit.code().get(4).endsWith(SUFFIX);
    }

    private static String entered(Unit entrance) {
        return entrance.code().get(4).replace(SUFFIX, "");
    }
}
