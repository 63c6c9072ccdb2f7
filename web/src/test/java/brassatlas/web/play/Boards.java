package brassatlas.web.play;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import brassatlas.app.Route;
import brassatlas.engine.DealRequest;
import brassatlas.engine.Responder;
import brassatlas.format.PuzzleCode;
import brassatlas.proof.Deal;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Recipe;
import brassatlas.solver.Solver;
import brassatlas.store.Atlas;
import brassatlas.web.browser.HostedSite;
import brassatlas.web.browser.Tab;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.List;

/** Puzzles for browser tests, with their answers worked out on the JVM, and ways to enter them. */
public final class Boards {
    public static final String KEEN = "#/play/4:a_7a__a_aaba,d2s2m8m3d2a6a4s1";
    public static final String KEEN_ANSWER = "2134341212434321";
    public static final String MATHRAX = "#/play/5:p3h,dA6S0dA4aS1c";
    public static final String MATHRAX_ANSWER = "3145212543452315312424315";

    /** Presses Hint until Apply is there, then Apply, until the board is solved. It waits on the page, never on time. */
    public static final String FOLLOW_HINTS = """
            async () => {
              const button = name => [...document.querySelectorAll('button')].find(b => b.textContent === name);
              const until = test => new Promise(done => {
                const watch = new MutationObserver(() => test() && (watch.disconnect(), done()));
                watch.observe(document.body, {subtree: true, childList: true, characterData: true});
              });
              while (document.querySelector('[role=grid]').dataset.state === 'playing') {
                const explained = until(() => button('Apply'));
                button('Hint').click();
                button('Hint').click();
                await explained;
                const applied = until(() => !button('Apply'));
                button('Apply').click();
                await applied;
              }
            }""";

    private static final Solver SOLVER = new Solver();

    private Boards() {}

    public static Verdict.Proved dealt(Game game, int size, Level level) {
        DealRequest request = new DealRequest(Recipe.of(game, size, level), 1);
        return ((Deal.Dealt) request.decodeReply(new Responder().reply(request.encode()))).proved();
    }

    public static String route(Verdict.Proved proved) {
        return Route.play(proved.puzzle()).href();
    }

    public static Verdict.Proved chart(int number) {
        try {
            Atlas atlas = Atlas.parse(
                            Files.readString(HostedSite.BUILT.resolve("charts").resolve(Atlas.PATH)))
                    .orElseThrow();
            return proved(atlas.chart(number).orElseThrow().puzzle());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The board whose code is in the tab's address. */
    public static Verdict.Proved shown(Tab tab) {
        String url = tab.page().url();
        return proved(PuzzleCode.parse(url.substring(url.lastIndexOf('/') + 1)).orElseThrow());
    }

    /** Types the answer from the first cell on, snaking along the rows. */
    public static void typeAnswer(Tab tab, Grid answer) {
        int size = answer.size();
        assertThat(tab.board()).hasAttribute("data-state", "playing");
        for (int i = 1; i < size; i++) {
            tab.press("ArrowUp", "ArrowLeft");
        }
        for (int row = 0; row < size; row++) {
            for (int i = 0; i < size; i++) {
                int column = row % 2 == 0 ? i : size - 1 - i;
                tab.press(String.valueOf(answer.digit(row * size + column)));
                tab.press(i == size - 1 ? "ArrowDown" : row % 2 == 0 ? "ArrowRight" : "ArrowLeft");
            }
        }
    }

    /** Chooses one of the board's rarer actions, on a phone. */
    public static void fromMenu(Tab tab, String... path) {
        tab.button("Menu").click();
        for (String item : path) {
            tab.button(item).click();
        }
    }

    public static Verdict.Proved proved(Puzzle puzzle) {
        return (Verdict.Proved) SOLVER.examine(puzzle);
    }

    /** The cells in which the board's canvas shows a note or an entry. */
    static List<Integer> inkedCells(Tab tab) {
        List<?> cells = (List<?>) tab.settle().page().evaluate("""
                () => {
                  const canvas = document.querySelector('.live canvas'), cells = [...document.querySelectorAll('.live .cell').keys()];
                  const size = Math.sqrt(cells.length), side = canvas.width / size;
                  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d', {willReadFrequently: true});
                  copy.drawImage(canvas, 0, 0);
                  return cells.filter(cell =>
                      copy.getImageData(cell % size * side, Math.floor(cell / size) * side, side, side).data.some(Boolean));
                }""");
        return cells.stream().map(Integer.class::cast).toList();
    }
}
