package brassatlas.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class NavigationTest {
    private static final Route HOME = Place.HOME.route();
    private static final Route ATLAS = Place.MATHRAX.route();
    private static final Route CHART = Route.chart(1);
    private static final Route HELP = Place.HELP.route();

    private final FakeTab tab = new FakeTab(HOME);

    @Test
    void backClosesOneDialogAtATimeAndThenLeavesTheScreen() {
        go(CHART);
        showDialogs(2);
        int opened = tab.screensOpened;

        tab.pressBack(1);
        assertThat(tab.dialogs).isEqualTo(1);
        tab.pressBack(1);
        assertThat(tab.dialogs).isZero();
        assertThat(tab.screensOpened).isEqualTo(opened);
        tab.pressBack(1);
        assertThat(tab.screen).isEqualTo(HOME);
    }

    @Test
    void aDialogOpenedBeforeTheLastOnesEntryHasGoneStaysOpen() {
        showDialogs(1);
        tab.dialogs = 0;
        tab.draw();
        showDialogs(1);

        assertThat(tab.dialogs).isEqualTo(1);
        assertThat(tab.addresses()).containsExactly("#/", "#/");
    }

    @Test
    void aDialogThatLeadsToAnotherScreenLeavesNoEntry() {
        showDialogs(1);
        go(HELP);
        assertThat(tab.addresses()).containsExactly("#/", "#/help");

        showDialogs(1);
        tab.navigation.redirect(CHART);
        tab.settle();
        assertThat(tab.addresses()).containsExactly("#/", "#/mathrax/1");
    }

    @Test
    void aDialogWhoseOnlyWayOutIsTheScreenBeforeTakesOneBack() {
        go(CHART);
        showDialogs(1);
        tab.onDialogClosed = () -> {
            tab.dialogs = 1;
            tab.navigation.back(HOME);
        };

        tab.pressBack(1);

        assertThat(tab.screen).isEqualTo(HOME);
        assertThat(tab.addresses()).containsExactly("#/");
    }

    @Test
    void twoQuickPressesOfTheScreensBackGoOneStep() {
        go(CHART);
        tab.navigation.back(HOME);
        tab.navigation.back(HOME);
        tab.settle();

        assertThat(tab.addresses()).containsExactly("#/");
    }

    @Test
    void aScreenThatIsBeingLeftCannotTakeTheAddressBack() {
        tab.type(HELP);
        tab.navigation.rewrite(ATLAS);
        tab.settle();

        assertThat(tab.addresses()).containsExactly("#/", "#/help");
    }

    @Test
    void aScreenKeepsItsIdThroughReloadAndBackButNotOnAFreshVisit() {
        go(CHART);
        String id = tab.navigation.shownId();
        showDialogs(1);
        tab.reload();
        assertThat(tab.navigation.shownId()).isEqualTo(id);

        tab.navigation.go(HELP);
        assertThat(tab.navigation.shownId()).as("until the screen is left").isEqualTo(id);
        tab.settle();
        tab.pressBack(1);
        assertThat(tab.navigation.shownId()).isEqualTo(id);

        go(HELP);
        go(CHART);
        assertThat(tab.navigation.shownId()).isNotEqualTo(id);
    }

    /** The model is a plain stack of screens, which knows nothing of dialogs' entries. */
    @Test
    void whateverThePlayerDoesTheHistoryHoldsTheScreensAndTheOpenDialogs() {
        List<Route> routes = List.of(HOME, ATLAS, CHART, HELP);
        for (int seed = 0; seed < 500; seed++) {
            Random random = new Random(seed);
            FakeTab page = new FakeTab(HOME);
            List<Route> screens = new ArrayList<>(List.of(HOME));
            for (int step = 0; step < 20; step++) {
                act(page, screens, routes.get(random.nextInt(routes.size())), random);
                page.settle();

                Route top = screens.get(screens.size() - 1);
                List<Route> expected = new ArrayList<>(screens);
                expected.addAll(Collections.nCopies(page.dialogs, top));
                String where = "seed " + seed + ", step " + step;
                assertThat(page.addresses()).as(where).hasSameSizeAs(expected).endsWith(top.href());
                assertThat(page.addresses().subList(0, screens.size() - 1))
                        .as(where)
                        .isEqualTo(screens.subList(0, screens.size() - 1).stream()
                                .map(Route::href)
                                .toList());
                assertThat(page.navigation.route()).as(where).isEqualTo(top);
            }
        }
    }

    private static void act(FakeTab page, List<Route> screens, Route route, Random random) {
        int top = screens.size() - 1;
        int action = random.nextInt(10);
        if (action < 5 && random.nextBoolean()) {
            // The action follows a dialog's closing so quickly that the browser has not answered yet.
            page.dialogs = 0;
            page.draw();
        }
        switch (action) {
            case 0 -> {
                page.navigation.go(route);
                visit(screens, route);
            }
            case 1 -> {
                page.navigation.redirect(route);
                screens.set(top, route);
            }
            case 2 -> {
                page.navigation.rewrite(route);
                screens.set(top, route);
            }
            case 3 -> {
                page.navigation.up(route);
                int parent = screens.subList(0, top).lastIndexOf(route);
                screens.subList(parent < 0 ? top : parent, top + 1).clear();
                screens.add(route);
            }
            case 4, 5 -> page.dialogs = random.nextInt(3);
            case 6 -> {
                page.type(route);
                visit(screens, route);
            }
            case 7 -> page.reload();
            default -> {
                if (page.canPressBack(1)) {
                    int dialogs = page.dialogs;
                    page.pressBack(1);
                    assertThat(page.dialogs).isEqualTo(Math.max(0, dialogs - 1));
                    if (action == 8) {
                        // Forward returns to a screen, and passes over a dialog that has closed.
                        page.pressBack(-1);
                    } else if (dialogs == 0) {
                        screens.remove(top);
                    }
                }
            }
        }
    }

    private static void visit(List<Route> screens, Route route) {
        if (!screens.get(screens.size() - 1).equals(route)) {
            screens.add(route);
        }
    }

    private void go(Route route) {
        tab.navigation.go(route);
        tab.settle();
    }

    private void showDialogs(int count) {
        tab.dialogs = count;
        tab.settle();
    }
}
