package brassatlas.web.play;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import brassatlas.proof.Verdict;
import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Seal;
import brassatlas.solver.Solver;
import brassatlas.text.RecordWords;
import brassatlas.web.browser.BrowserTest;
import brassatlas.web.browser.Device;
import brassatlas.web.browser.Tab;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScreenReaderIT extends BrowserTest {
    private static final Pattern PLACE = Pattern.compile("[Rr]ow (\\d), column (\\d)");
    private static final Pattern GIVEN = Pattern.compile("given (\\d)");
    private static final Pattern CLUE = Pattern.compile("(Cage|Seal) (\\d*) ?(\\w+), ([^.]*)\\.");
    private static final Map<String, Operation> OPERATIONS = Map.of(
            "plus",
            Operation.ADD,
            "minus",
            Operation.SUBTRACT,
            "times",
            Operation.MULTIPLY,
            "divide",
            Operation.DIVIDE,
            "even",
            Operation.EVEN,
            "odd",
            Operation.ODD);

    @ParameterizedTest
    @ValueSource(strings = {"#/calcudoku", "#/mathrax/30"})
    void aBoardIsSolvedFromAccessibleNamesAlone(String route) {
        Tab tab = open(Device.DESKTOP, route);
        assertThat(tab.board()).isVisible();
        List<String> names = tab.page()
                .getByRole(AriaRole.GRID)
                .ariaSnapshot()
                .lines()
                .filter(line -> line.contains("gridcell"))
                .toList();

        Verdict verdict = new Solver().examine(heard(names));
        Boards.typeAnswer(tab, ((Verdict.Proved) verdict).answer());

        assertThat(tab.page().locator("[aria-live=polite]")).containsText("Solved in");
    }

    /** Each of these was silent, or lacked its point, when Orca read the game. */
    @Test
    void screensDialogsThePadAndAHintSayWhatTheyAre() {
        Tab tab = open(Device.DESKTOP, "#/");
        tab.go("#/logbook");
        assertThat(spokenIn(tab, ".shell")).hasText("Logbook");
        tab.go("#/first/calcudoku");
        assertThat(spokenIn(tab, ".shell")).containsText("Rows and columns. Each row and column holds 1 to 3 once.");

        tab.go("#/mathrax/40");
        assertThat(tab.page()).hasTitle("Chart 40 · Brass Atlas");
        assertThat(tab.button("2")).hasAccessibleDescription("2: 4 left");
        tab.press("h");
        assertThat(spokenIn(tab, "dialog")).hasText(RecordWords.ASSIST_TITLE + " " + RecordWords.ASSIST_QUESTION);
        tab.press("Enter");
        assertThat(spokenIn(tab, ".shell")).containsText("Look at the 2−");
        tab.press("h");
        assertThat(spokenIn(tab, ".shell")).containsText("Not 3 in row 3, column 2.");
    }

    private static Locator spokenIn(Tab tab, String layer) {
        return tab.page().locator(layer + " > .messages > [aria-live]");
    }

    @Test
    void axeFindsNothingOnHomeTheAtlasOrTheBoardAndItsDialogs() {
        Tab tab = open(Device.PHONE, Boards.route(Boards.dealt(Game.SEALED, 5, Level.EASY)));
        tab.tap(tab.button("Notes")).tap(tab.button("2")).tap(tab.button("Inspect seal"));
        checkDayAndNight(tab);
        tab.tap(tab.button("Hint")).tap(tab.button("Show why"));
        checkDayAndNight(tab);
        tab.tap(tab.button("Menu"));
        checkDayAndNight(tab);
        tab.press("Escape");
        for (String action : List.of("New", "Restart", "Rules", "Settings")) {
            Boards.fromMenu(tab, action);
            checkDayAndNight(tab);
            tab.press("Escape");
        }
        for (String word : List.of("Easy", "Pause")) {
            tab.tap(tab.button(word));
            checkDayAndNight(tab);
            tab.press("Escape");
        }

        tab.go("#/mathrax/1");
        assertThat(tab.page()).hasTitle("Chart 1 · Brass Atlas");
        Boards.typeAnswer(tab, Boards.chart(1).answer());
        checkDayAndNight(tab);
        tab.tap(tab.button("Race a friend"));
        checkDayAndNight(tab);
        tab.go("#/mathrax").page().locator(".chart").first().waitFor();
        checkDayAndNight(tab);
        tab.go("#/").page().locator(".daily").first().waitFor();
        checkDayAndNight(tab);
        tab.go("#/mathrax/999").page().locator(".failure").waitFor();
        checkDayAndNight(tab);
    }

    private static void checkDayAndNight(Tab tab) {
        tab.day().assertAccessible().night().assertAccessible();
    }

    private static Puzzle heard(List<String> names) {
        int[] givens = new int[16];
        Set<Cage> cages = new HashSet<>();
        Set<Seal> seals = new HashSet<>();
        for (String name : names) {
            int cell = places(name).get(0);
            Matcher given = GIVEN.matcher(name);
            givens[cell] = given.find() ? Integer.parseInt(given.group(1)) : 0;
            for (MatchResult clue : CLUE.matcher(name).results().toList()) {
                List<Integer> cells = new ArrayList<>(places(clue.group(4)));
                cells.add(cell);
                Collections.sort(cells);
                Operation operation = OPERATIONS.get(clue.group(3));
                int target = Integer.parseInt("0" + clue.group(2));
                if (clue.group(1).equals("Cage")) {
                    cages.add(Cage.standard(operation, target, cells));
                } else {
                    seals.add(new Seal(operation, target, cells));
                }
            }
        }
        return new Puzzle(Grid.of(4, givens), List.copyOf(cages), List.copyOf(seals));
    }

    private static List<Integer> places(String words) {
        return PLACE.matcher(words)
                .results()
                .map(place -> (Integer.parseInt(place.group(1)) - 1) * 4 + Integer.parseInt(place.group(2)) - 1)
                .toList();
    }
}
