package brassatlas.assembler;

import brassatlas.assembler.Program.Kind;
import brassatlas.assembler.Program.Method;
import brassatlas.assembler.Program.Unit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Cuts the page's program into files that load when they are needed, which TeaVM cannot do. A piece is entered through
 * each lambda whose method has that piece's name (see {@code brassatlas.web.platform.Piece}), and holds what those reach
 * and no earlier piece has. The files share the global scope.
 */
final class Splitter {
    private static final String FIRST = "page";
    private static final String PLAY = "play";
    private static final String REQUESTS = "requests";
    private static final String HOME = "home";
    private static final String EXTRAS = "extras";
    private static final String SCREENS = "screens";

    /** What both Home and the requests need, but a chart does not. It has no file, and is written into both of theirs. */
    private static final String COMMON = "common";

    /** Each is loaded after all those before it, except that Home needs only the first. */
    private static final List<String> ALL = List.of(FIRST, PLAY, COMMON, REQUESTS, HOME, EXTRAS, SCREENS);

    private static final String SUFFIX = "Piece";

    private final Program program;
    private final Mentions mentions;
    private final Map<String, String> pieceOf = new HashMap<>();

    private Splitter(Program program) {
        this.program = program;
        this.mentions = new Mentions(program, method -> method.name().endsWith(SUFFIX));
    }

    /** Each piece's script by its name. Whatever nothing reaches is left out. */
    static Map<String, String> of(String script) {
        Program program = new Program(script);
        Splitter pieces = new Splitter(program);
        pieces.assign();
        Map<String, List<Unit>> units = new LinkedHashMap<>();
        ALL.forEach(piece -> units.put(piece, pieces.unitsOf(piece)));
        Set<String> usedOnce = Functions.usedOnce(all(units));
        NumberedGlobals numbered = new NumberedGlobals(program);
        units.replaceAll((piece, own) -> Functions.hoisted(numbered.applyTo(Functions.inlined(own, usedOnce))));
        PieceWriter writer = new PieceWriter(new ShortNames(program, all(units)));
        Map<String, String> scripts = new LinkedHashMap<>();
        units.forEach((piece, own) -> scripts.put(
                piece, (piece.equals(FIRST) ? numbered.declaration() + PieceWriter.RUNTIME : "") + writer.write(own)));
        String common = "if(!self.brassAtlasCommon){self.brassAtlasCommon=true;" + scripts.remove(COMMON) + "}";
        List.of(REQUESTS, HOME).forEach(piece -> scripts.put(piece, common + scripts.get(piece)));
        return scripts;
    }

    private static List<Unit> all(Map<String, List<Unit>> units) {
        return units.values().stream().flatMap(List::stream).toList();
    }

    private void assign() {
        Set<String> home = beside(List.of(HOME), List.of(PLAY, REQUESTS));
        Set<String> boards = beside(List.of(PLAY, REQUESTS), List.of(HOME));
        Set<String> chart = beside(List.of(PLAY), List.of(HOME));
        place(FIRST, home.stream().filter(chart::contains).collect(Collectors.toSet()));
        place(PLAY, chart);
        place(COMMON, home.stream().filter(boards::contains).collect(Collectors.toSet()));
        place(REQUESTS, boards);
        place(HOME, home);
        place(EXTRAS, mentions.from(entrances(List.of(PLAY, REQUESTS, HOME, EXTRAS))));
        place(SCREENS, mentions.from(entrances(ALL)));
    }

    private void place(String piece, Set<String> names) {
        names.forEach(name -> pieceOf.putIfAbsent(name, piece));
    }

    /** What the pieces need where the others may be loaded too, and call the methods of their classes. */
    private Set<String> beside(List<String> pieces, List<String> others) {
        List<String> starts = entrances(pieces);
        List<String> together = entrances(others);
        together.addAll(starts);
        mentions.from(together).stream().filter(Mentions::isMember).forEach(starts::add);
        return mentions.from(starts);
    }

    private List<String> entrances(List<String> pieces) {
        List<String> entrances = new ArrayList<>(List.of(Program.START));
        for (Method method : program.methods) {
            if (pieces.stream().anyMatch(piece -> method.name().equals(piece + SUFFIX))) {
                entrances.add(method.key());
            }
        }
        return entrances;
    }

    /** Classes first, since the original hoists them. A method stands with its class, unless that came earlier. */
    private List<Unit> unitsOf(String piece) {
        Map<String, List<Method>> methods = program.methods.stream()
                .filter(method -> piece.equals(pieceOf.get(method.key())))
                .collect(Collectors.groupingBy(Method::type, LinkedHashMap::new, Collectors.toList()));
        List<Unit> units = new ArrayList<>();
        List<Unit> added = new ArrayList<>();
        for (Unit unit : program.units) {
            List<Method> own = unit.kind() == Kind.METADATA ? methods.getOrDefault(unit.owner(), List.of()) : List.of();
            if (piece.equals(pieceOf.get(unit.owner()))) {
                units.add(unit.kind() == Kind.METADATA ? withMethods(unit, own) : unit);
            } else {
                own.forEach(method -> added.add(added(method)));
            }
        }
        units.sort(Comparator.comparing(unit -> unit.kind() != Kind.CLASS));
        units.addAll(added);
        return units;
    }

    private static Unit withMethods(Unit metadata, List<Method> methods) {
        String list = methods.stream()
                .map(method -> '"' + method.name() + "\"," + method.code().text())
                .collect(Collectors.joining(",", ",[", "]"));
        return new Unit(
                Kind.METADATA,
                metadata.owner(),
                metadata.table(),
                Tokens.of(metadata.code().text() + list));
    }

    private static Unit added(Method method) {
        String statement = "%s.prototype.%s=%s;"
                .formatted(method.type(), method.name(), method.code().text());
        return new Unit(Kind.STATEMENT, method.key(), "", Tokens.of(statement));
    }
}
