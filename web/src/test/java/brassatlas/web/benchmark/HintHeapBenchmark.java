package brassatlas.web.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.proof.Verdict;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.web.browser.Device;
import brassatlas.web.browser.HostedSite;
import brassatlas.web.browser.Tab;
import brassatlas.web.browser.Visitor;
import brassatlas.web.play.Boards;
import java.util.List;

/** The hint worker's heap as a player fills it, who solves one 9×9 after another in the page by hints alone. */
final class HintHeapBenchmark {
    private static final int SIZE = 9;

    private HintHeapBenchmark() {}

    static void run(Targets targets) {
        targets.judgeHeap(
                "WebAssembly: heap for six 9x9s by hints in the page, MB",
                peak(HostedSite.plain(HostedSite.BUILT)),
                SIZE);
        targets.judgeHeap(
                "JavaScript: heap for six 9x9s by hints in the page, MB",
                peak(HostedSite.strict(HostedSite.BUILT)),
                SIZE);
    }

    private static double peak(HostedSite site) {
        try (site;
                Visitor visitor = new Visitor(site, Device.DESKTOP, options -> {})) {
            Tab tab = visitor.open("#/");
            WorkerMemory memory = new WorkerMemory(tab.page());
            for (Level level : List.of(Level.HARD, Level.EXPERT, Level.MASTER)) {
                for (Game game : List.of(Game.CALCUDOKU, Game.MATHRAX)) {
                    Verdict.Proved board = Boards.dealt(game, SIZE, level);
                    tab.go(Boards.route(board)).page().evaluate(Boards.FOLLOW_HINTS);
                    assertThat(tab.digits()).isEqualTo(board.answer().toString());
                    memory.sample();
                }
            }
            return memory.peakMegabytes();
        }
    }
}
