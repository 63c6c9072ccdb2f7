package brassatlas.app.home;

import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.app.Services;
import brassatlas.app.learn.FirstGame;
import brassatlas.app.play.BoardSupply;
import brassatlas.app.play.NewBoard;
import brassatlas.game.DailySeries;
import brassatlas.game.Day;
import brassatlas.game.Origin;
import brassatlas.puzzle.Game;
import brassatlas.store.Atlas;
import brassatlas.store.Daily;
import brassatlas.store.Progress;
import brassatlas.store.SaveStatus;
import brassatlas.store.Streak;
import brassatlas.store.Summary;
import brassatlas.text.AtlasWords;
import brassatlas.text.DailyWords;
import brassatlas.text.DateWords;
import brassatlas.text.HomeWords;
import brassatlas.text.PuzzleWords;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Home: the boards to continue, today's dailies, and the way to everything else. */
public final class HomePresenter {
    /** Home stays calm: the rest are under Saved boards. */
    private static final int BOARDS_SHOWN = 2;

    private static final int RECENT_BOARDS_SEARCHED = 12;
    private static final int DATE_CHECK_MILLIS = 20_000;

    /** The dialogs that open over Home. */
    public enum Dialog {
        NONE,
        SETTINGS,
        NEW
    }

    /** {@code daily} is empty until it has loaded. */
    public record TodaysDaily(DailySeries series, Day day, Optional<Daily> daily, Progress progress) {
        /** How much of what the player has to fill is filled, from 0 to 100. */
        public int percentFilled() {
            return daily.map(Daily::puzzle)
                    .map(puzzle -> 100
                            * Math.max(0, progress.filled() - puzzle.givens().filledCount())
                            / (puzzle.cellCount() - puzzle.givens().filledCount()))
                    .orElse(0);
        }
    }

    private final Services services;
    private final NewBoard newBoard;
    private final Map<DailySeries, TodaysDaily> dailies = new HashMap<>();
    private Streak streak;
    private SaveStatus held = SaveStatus.SAVED;
    private List<Summary> newest = List.of();
    private List<Summary> unfinished = List.of();
    private int chartsFinished;
    private Dialog dialog = Dialog.NONE;
    private boolean backupDue;
    private String typed = "";

    public HomePresenter(Services services, BoardSupply supply) {
        this.services = services;
        this.newBoard = new NewBoard(supply, Game.CALCUDOKU, services.host()::go);

        this.streak = Streak.of(services.library(), DateWords.firstWeekday());
        refresh();
        watchTheDate();
        askToKeepSaves();
        services.library().whenBackupIsDue(() -> {
            backupDue = true;
            services.host().redraw();
        });
    }

    public void refresh() {
        held = services.library().storeHeld();
        newest = services.library().newest(RECENT_BOARDS_SEARCHED);
        List<Summary> boards = new ArrayList<>(newest);
        boards.removeIf(Summary::finished);
        unfinished = boards.subList(0, Math.min(BOARDS_SHOWN, boards.size()));
        chartsFinished = 0;
        for (int number = 1; number <= Atlas.CHART_COUNT; number++) {
            chartsFinished += services.library().chart(number).isFinished() ? 1 : 0;
        }
        streak = Streak.of(services.library(), DateWords.firstWeekday());
        fetchDailies();
    }

    /** The board in play; else the first game; else more of what was played last, charts or dailies. */
    public MainAction mainAction() {
        Optional<Summary> inPlay = inPlay();
        if (inPlay.isPresent()) {
            return MainAction.to(inPlay.get(), services.time().today());
        }
        if (newest.isEmpty()) {
            return MainAction.toFirstGame(wayInto(Game.CALCUDOKU));
        }
        Optional<MainAction> next = newest.get(0).origin() instanceof Origin.Chart chart
                ? chartAfter(chart.number()).or(this::openDaily)
                : openDaily().or(() -> chartAfter(0));
        return next.orElse(MainAction.toNext(
                Place.CALCUDOKU.route(),
                Game.CALCUDOKU,
                PuzzleWords.game(Game.CALCUDOKU),
                HomeWords.pitch(Game.CALCUDOKU)));
    }

    /** The guided board, for someone who has neither seen it nor played the game lately; else the game itself. */
    public Route wayInto(Game game) {
        boolean played = game == Game.MATHRAX && chartsFinished > 0;
        for (Summary board : newest) {
            played |= board.puzzle().game() == game;
        }
        return !played && FirstGame.isDue(services.library(), game) ? Route.firstGame(game) : Route.game(game);
    }

    /** Leaves out a series that has no publication today. */
    public List<TodaysDaily> dailies() {
        List<TodaysDaily> published = new ArrayList<>();
        DailySeries.ALL.forEach(
                series -> Optional.ofNullable(dailies.get(series)).ifPresent(published::add));
        return published;
    }

    public Streak streak() {
        return streak;
    }

    /** Anything but {@code SAVED} means that some boards are only in the page's memory. */
    public SaveStatus held() {
        return held;
    }

    /** The unfinished boards other than the main action's. */
    public List<Summary> otherUnfinished() {
        List<Summary> boards = new ArrayList<>(unfinished);
        inPlay().ifPresent(boards::remove);
        return boards;
    }

    public boolean isBackupDue() {
        return backupDue;
    }

    public Dialog dialog() {
        return dialog;
    }

    public void show(Dialog shown) {
        dialog = shown;
        newBoard.cancel();
    }

    public NewBoard newBoard() {
        return newBoard;
    }

    public String typed() {
        return typed;
    }

    public void type(String text) {
        typed = text;
    }

    private void fetchDailies() {
        Day day = services.time().today();
        for (DailySeries series : DailySeries.ALL) {
            TodaysDaily awaited = new TodaysDaily(
                    series, day, Optional.empty(), services.library().daily(series, day));
            dailies.put(series, awaited);
            services.catalog().daily(series, day, daily -> receive(awaited, daily), services.host()::redraw);
        }
    }

    /** A slow download may arrive after the date or the progress has moved on, and must not bring the old one back. */
    private void receive(TodaysDaily awaited, Optional<Daily> daily) {
        if (!awaited.equals(dailies.get(awaited.series()))) {
            return;
        }
        if (daily.isPresent()) {
            dailies.put(awaited.series(), new TodaysDaily(awaited.series(), awaited.day(), daily, awaited.progress()));
        } else {
            dailies.remove(awaited.series());
        }
        services.host().redraw();
    }

    /** A browser may put this to the player, and an unfinished chart's clock runs even here. */
    private void askToKeepSaves() {
        List<Summary> boards = new ArrayList<>(newest);
        boards.removeIf(board -> board.finished() || !(board.origin() instanceof Origin.Chart));
        if (!newest.isEmpty() && boards.isEmpty()) {
            services.library().askToKeep();
        }
    }

    /** An earlier day's daily gives way to today's, unless the player left off in the middle of it. */
    private Optional<Summary> inPlay() {
        for (Summary board : unfinished) {
            boolean leftOff = board.equals(newest.get(0))
                    && board.filled() > board.puzzle().givens().filledCount();
            if (leftOff || MainAction.earlierDay(board, services.time().today()).isEmpty()) {
                return Optional.of(board);
            }
        }
        return Optional.empty();
    }

    /** The grand daily is too long to suggest unasked. */
    private Optional<MainAction> openDaily() {
        for (TodaysDaily entry : dailies()) {
            if (!entry.progress().isFinished() && !entry.series().equals(DailySeries.GRAND)) {
                String kind = entry.daily()
                        .map(daily -> PuzzleWords.sizeAndLevel(daily.puzzle().size(), daily.level()))
                        .orElse("");
                return Optional.of(MainAction.toNext(
                        Route.daily(entry.series(), entry.day()),
                        entry.series().game(),
                        DailyWords.title(entry.series()),
                        kind));
            }
        }
        return Optional.empty();
    }

    private Optional<MainAction> chartAfter(int last) {
        for (int i = 0; i < Atlas.CHART_COUNT; i++) {
            int number = (last + i) % Atlas.CHART_COUNT + 1;
            if (!services.library().chart(number).isFinished()) {
                return Optional.of(MainAction.toNext(
                        Route.chart(number),
                        Game.MATHRAX,
                        AtlasWords.chart(number),
                        AtlasWords.finished(chartsFinished)));
            }
        }
        return Optional.empty();
    }

    /** Home may stand open over midnight. */
    private void watchTheDate() {
        Day shown = services.time().today();
        services.host().later(DATE_CHECK_MILLIS, () -> {
            if (!shown.equals(services.time().today())) {
                refresh();
            }
            watchTheDate();
        });
    }
}
