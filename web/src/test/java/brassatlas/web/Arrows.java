package brassatlas.web;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Which package may use which, named without {@code brassatlas}. {@link ArchitectureTest} holds the code to it. */
final class Arrows {
    /** Each package of core, and the others that it may use besides {@code api}. */
    private static final String CORE = """
            api:
            calendar:
            puzzle:
            notation: puzzle solve
            proof: puzzle
            solve: puzzle proof
            engine: puzzle notation proof draft
            generate: puzzle proof solve engine
            argument: puzzle
            hint: puzzle proof solve argument engine text
            learn: puzzle proof solve generate hint engine text
            service: puzzle notation proof solve generate hint learn engine text draft review
            draft: puzzle records
            review: puzzle draft solve generate engine
            worker: engine
            play: calendar puzzle
            input: puzzle play
            records: calendar puzzle notation play
            catalog: calendar puzzle notation proof engine play
            save: calendar puzzle notation play records
            layout: puzzle
            drawing: puzzle input layout screen.board text
            text: argument calendar puzzle notation proof engine play records catalog save layout draft
            screen: calendar puzzle notation proof engine play input records catalog save layout text draft drawing
            """;

    private static final String INSIDE_SCREEN = """
            screen: settings sitting
            activity: screen archive
            archive: screen
            atlas: screen deal
            board:
            claim: screen
            deal: screen
            embed: screen deal opening play sitting
            finish: screen board sitting
            first: screen board settings
            help: screen board play
            home: screen board deal first
            importing: screen worksheet settings
            learn: screen board settings
            opening: screen deal play sitting
            play: screen board claim deal finish settings sitting
            replay: screen board finish learn settings
            saves: screen
            settings:
            sitting:
            worksheet: screen board deal play settings
            workshop: screen board settings
            """;

    /** The entry points, in {@code web} itself, may use all of these. */
    private static final String INSIDE_WEB = """
            atlas: deal dom shell storage ui
            board: dom ui
            deal: dom ui
            dom:
            embed: dom shell storage
            first: board dom play shell ui
            help: board dom shell ui
            home: board deal dom offline settings shell ui
            language: dom site ui
            learn: board dom play shell ui
            logbook: board dom saves shell storage ui
            make: board dom shell ui
            offline: dom language shell site ui
            play: board deal dom offline publish saves settings shell site storage ui
            publish: dom site ui
            replay: board dom saves shell ui
            saves: board dom shell storage ui
            settings: dom language site ui
            shell: dom language settings site ui
            site: dom
            storage:
            ui: dom site
            worker: dom language site
            worksheet: board deal dom settings shell storage ui
            workshop: board dom publish shell ui
            """;

    private static final String INSIDE_CHARTS = """
            charts: press publish site words
            press:
            publish: sat
            sat:
            site: words
            words:
            """;

    /** The one wrong arrow of code in use: programs that call the released Publisher catch CommandFailure. */
    static final Set<String> RELEASED_EXCEPTIONS = Set.of(
            "charts.publish.AtlasCurator -> charts",
            "charts.publish.DailyMaker -> charts",
            "charts.publish.Publisher -> charts");

    private static final Map<String, List<String>> BETWEEN = parse(CORE);
    private static final Map<String, Map<String, List<String>>> INSIDE =
            Map.of("screen", parse(INSIDE_SCREEN), "web", parse(INSIDE_WEB), "charts", parse(INSIDE_CHARTS));

    private Arrows() {}

    static boolean allow(String from, String to) {
        String top = first(from);
        if (top.equals(first(to))) {
            return from.equals("web") || lists(INSIDE.getOrDefault(top, Map.of()), last(from), last(to));
        }
        if (top.equals("web") || top.equals("charts") || to.equals("api")) {
            return BETWEEN.containsKey(first(to));
        }
        return lists(BETWEEN, top, first(to)) || lists(BETWEEN, top, to);
    }

    private static boolean lists(Map<String, List<String>> table, String from, String to) {
        return table.getOrDefault(from, List.of()).contains(to);
    }

    private static String first(String name) {
        return name.split("\\.")[0];
    }

    /** All but the first part, where there are several. */
    private static String last(String name) {
        return name.substring(name.indexOf('.') + 1);
    }

    private static Map<String, List<String>> parse(String table) {
        Map<String, List<String>> rows = new HashMap<>();
        table.lines()
                .map(line -> List.of(line.split("[: ]+")))
                .forEach(row -> rows.put(row.get(0), row.subList(1, row.size())));
        return rows;
    }
}
