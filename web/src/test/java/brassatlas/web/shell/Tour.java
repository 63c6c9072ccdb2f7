package brassatlas.web.shell;

import brassatlas.proof.Verdict;
import brassatlas.web.browser.Tab;
import brassatlas.web.play.Boards;
import brassatlas.web.workshop.Photos;
import com.microsoft.playwright.Locator;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** A walk through the screens and dialogs on a phone, in any language, that stops at each to have it looked at. */
final class Tour {
    private final Tab tab;
    private final UnaryOperator<String> translation;
    private final Consumer<String> look;

    /** {@code translation} gives the name of a button from its English, and {@code look} is told where it stands. */
    Tour(Tab tab, UnaryOperator<String> translation, Consumer<String> look) {
        this.tab = tab;
        this.translation = translation;
        this.look = look;
    }

    void walk() throws IOException {
        homeAndAtlas();
        play();
        finish();
        learn();
        make();
        scan();
        for (String route : List.of("logbook", "saves", "archive", "open", "claim/0", "play/0", "0")) {
            visit(route);
        }
    }

    private void homeAndAtlas() {
        visit("");
        dialog("Settings");
        dialog("More");
        dialog("New");
        visit("mathrax");
        dialog("Times");
    }

    private void play() {
        visit(Boards.KEEN.substring(2));
        dialog("Easy");
        for (String item : List.of("Print board", "Restart", "Mode", "Rules")) {
            press("Menu");
            if (item.equals("Print board")) {
                stop("Menu");
            } else if (item.equals("Mode")) {
                press("More");
                stop("More");
            }
            dialog(item);
        }
        tab.tap(tab.cell(0));
        stop("cage");
        for (String tool : List.of("Check", "Hint", "Show why", "Pause")) {
            press(tool);
            if (tool.equals("Hint")) {
                named("Show why").waitFor();
            }
            stop(tool);
        }
        visit(Boards.MATHRAX.substring(2));
        press("Inspect seal");
        stop("seal");
    }

    private void finish() {
        visit("mathrax/1");
        dialog("Hint");
        Verdict.Proved chart = Boards.chart(1);
        // A wrong digit gives the review a moment to show.
        int empty = tab.digits().indexOf('0');
        tab.tap(tab.button(String.valueOf(chart.answer().digit(empty) % 4 + 1))).tap(tab.cell(empty));
        Boards.typeAnswer(tab, chart.answer());
        named("Race a friend").waitFor();
        stop("finish");
        dialog("Race a friend");
        visit("replay/chart-1");
        visit("review/chart-1/latest");
        tab.page().locator(".explanation").waitFor();
        stop("moment");
    }

    private void learn() {
        for (String route : List.of(
                "first/mathrax",
                "learn",
                "learn/line-sums/calcudoku",
                "learn/only-candidate/mathrax/drills",
                "help/mathrax",
                "help/calcudoku",
                "help/sealed",
                "about")) {
            visit(route);
        }
    }

    private void make() {
        visit("make");
        visit("workshop");
        dialog("How the workshop works");
        dialog("Menu");
        visit("worksheets");
        press("Make the set");
        named("Pupil link").waitFor();
        stop("set");
        dialog("Pupil link");
    }

    private void scan() throws IOException {
        visit("scan");
        Locator input = tab.page().locator("input[type=file]");
        input.setInputFiles(Photos.blank());
        named("Copy it by hand").waitFor();
        stop("corners");
        input.setInputFiles(Photos.withoutALabel());
        named("Type the clue as it is printed").waitFor();
        stop("doubt");
        press("Type the clue as it is printed");
        stop("typing a clue");
        tab.press("1", "2", "*");
        named("Play it").waitFor();
        stop("reading");
        press("Add my digits");
        named("Skip this cell").waitFor();
        stop("Add my digits");
    }

    private void visit(String route) {
        tab.stillPage().evaluate("route => { location.hash = route; }", "#/" + route);
        stop("#/" + route);
    }

    private void dialog(String button) {
        press(button);
        tab.dialog().waitFor();
        stop(button);
        tab.press("Escape");
    }

    private void press(String button) {
        named(button).tap();
    }

    private Locator named(String button) {
        return tab.button(translation.apply(button)).last();
    }

    private void stop(String name) {
        tab.awaitScreen().settle();
        look.accept(name);
    }
}
