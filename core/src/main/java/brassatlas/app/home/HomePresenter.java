package brassatlas.app.home;

import brassatlas.app.Course;
import brassatlas.app.Next;
import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.app.Services;
import brassatlas.app.WhatNext;
import brassatlas.app.play.Assignment;
import brassatlas.app.play.BoardSupply;
import brassatlas.app.play.NewBoard;
import brassatlas.game.DailySeries;
import brassatlas.game.Day;
import brassatlas.game.Origin;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Grid;
import brassatlas.store.Daily;
import brassatlas.store.Progress;
import brassatlas.store.SaveStatus;
import brassatlas.store.Streak;
import brassatlas.store.Summary;
import brassatlas.text.DateWords;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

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
        MORE,
        NEW
    }

    /** {@code daily} is empty until it has loaded. */
    public record TodaysDaily(DailySeries series, Day day, Optional<Daily> daily, Progress progress) {}

    private final Services services;
    private final NewBoard newBoard;
    private final Map<DailySeries, TodaysDaily> dailies = new HashMap<>();
    private Streak streak;
    private SaveStatus held = SaveStatus.SAVED;
    private List<Summary> newest = List.of();
    private List<Summary> unfinished = List.of();
    private @Nullable WhatNext whatNext;
    private Dialog dialog = Dialog.NONE;
    private @Nullable BackupLine backupLine;

    public HomePresenter(Services services, BoardSupply supply) {
        this.services = services;
        this.newBoard = new NewBoard(supply, Game.CALCUDOKU, services.host()::go);

        refresh();
        watchTheDate();
        askToKeepSaves();
    }

    public void refresh() {
        held = services.library().storeHeld();
        newest = services.library().newest(RECENT_BOARDS_SEARCHED);
        List<Summary> boards = new ArrayList<>(newest);
        boards.removeIf(Summary::finished);
        unfinished = boards.subList(0, Math.min(BOARDS_SHOWN, boards.size()));
        whatNext = null;
        backupLine = null;
        streak = Streak.of(services.library(), DateWords.firstWeekday());
        fetchDailies();
    }

    /** Whether nothing has been played or learnt here, so that there is no need to ask what is next. */
    public boolean isFirstVisit() {
        return newest.isEmpty() && !new Course(services.library()).isBegun();
    }

    /** The first game, a pupil's set or the board in play. Where there is none, the main action is the {@link #nextAction}. */
    public Optional<MainAction> mainAction() {
        if (isFirstVisit()) {
            return Optional.of(MainAction.toFirstGame());
        }
        return setUnderWay()
                .map(last -> MainAction.toSet(last, newest.get(0).puzzle().game()))
                .or(() -> inPlay().map(
                                board -> MainAction.to(board, services.time().today())));
    }

    public MainAction nextAction() {
        Next next = whatNext().next();
        return MainAction.to(
                next,
                next instanceof Next.TodaysDaily daily
                        ? daily.series().game()
                        : whatNext().game());
    }

    /** Made only when asked for, so that a first visit downloads without it. */
    public WhatNext whatNext() {
        if (whatNext == null) {
            whatNext = new WhatNext(services);
        }
        return whatNext;
    }

    /** Sealed cages' lesson, for someone who has neither had it nor played the game; else the game itself. */
    public Route wayIntoSealed() {
        return whatNext().in(Game.SEALED) instanceof Next.Lesson lesson
                        && lesson.stop().isRule()
                ? lesson.route()
                : Place.SEALED.route();
    }

    /** What stands on a daily's board. */
    public Grid digits(DailySeries series, Daily daily) {
        for (Summary board : newest) {
            if (board.origin().equals(new Origin.Daily(series, daily.day()))) {
                return board.digits();
            }
        }
        return daily.puzzle().givens();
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
        if (setUnderWay().isEmpty()) {
            inPlay().ifPresent(boards::remove);
        }
        return boards;
    }

    /** Made only when asked for, as {@link #whatNext} is. */
    public BackupLine backupLine() {
        if (backupLine == null) {
            backupLine = new BackupLine(services);
        }
        return backupLine;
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

    /** The puzzle at whose finish a pupil left off, unless the boards played lately show that its sheet is done. */
    private Optional<Assignment> setUnderWay() {
        if (newest.isEmpty() || !newest.get(0).finished()) {
            return Optional.empty();
        }
        return Assignment.of(newest.get(0)).filter(last -> {
            int finished = 0;
            for (Summary board : newest) {
                boolean onSheet = Assignment.of(board).map(Assignment::set).equals(Optional.of(last.set()));
                finished += onSheet && board.finished() ? 1 : 0;
            }
            return finished < last.count();
        });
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
