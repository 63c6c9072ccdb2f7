package brassatlas.screen.home;

import brassatlas.calendar.Day;
import brassatlas.catalog.Atlas;
import brassatlas.catalog.Daily;
import brassatlas.play.Origin;
import brassatlas.puzzle.Game;
import brassatlas.save.Progress;
import brassatlas.save.Summary;
import brassatlas.screen.Services;
import brassatlas.screen.deal.BoardSupply;
import brassatlas.screen.deal.NewBoard;
import java.util.ArrayList;
import java.util.EnumMap;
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

    /** One game's daily; {@code daily} is empty until it has loaded. */
    public record Today(Game game, Day day, Optional<Daily> daily, Progress progress) {}

    private final Services services;
    private final NewBoard newBoard;
    private final Map<Game, Today> todays = new EnumMap<>(Game.class);
    private List<Summary> unfinished = List.of();
    private int chartsFinished;
    private Dialog dialog = Dialog.NONE;
    private boolean backupDue;
    private String typed = "";

    public HomePresenter(Services services, BoardSupply supply) {
        this.services = services;
        this.newBoard = new NewBoard(supply, Game.CALCUDOKU, services.host()::go);
        refresh();
        watchTheDate();
        askToKeepSaves();
        services.library().whenBackupIsDue(() -> {
            backupDue = true;
            services.host().redraw();
        });
    }

    public void refresh() {
        List<Summary> boards = new ArrayList<>(services.library().newest(RECENT_BOARDS_SEARCHED));
        boards.removeIf(Summary::finished);
        unfinished = boards.subList(0, Math.min(BOARDS_SHOWN, boards.size()));
        chartsFinished = 0;
        for (int number = 1; number <= Atlas.CHART_COUNT; number++) {
            chartsFinished += services.library().chart(number).isFinished() ? 1 : 0;
        }
        Daily.GAMES.forEach(this::loadDaily);
    }

    public List<Summary> unfinished() {
        return unfinished;
    }

    public int chartsFinished() {
        return chartsFinished;
    }

    /** None once the published dailies have run out. */
    public List<Today> todays() {
        return new ArrayList<>(todays.values());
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

    /** A browser may put this to the player, and an unfinished chart's clock runs even here. */
    private void askToKeepSaves() {
        List<Summary> boards = services.library().newest(RECENT_BOARDS_SEARCHED);
        boolean hasProgress = !boards.isEmpty();
        boards.removeIf(board -> board.finished() || !(board.origin() instanceof Origin.Chart));
        if (hasProgress && boards.isEmpty()) {
            services.library().askToKeep();
        }
    }

    private void loadDaily(Game game) {
        Day day = services.time().today();
        Today awaited =
                new Today(game, day, Optional.empty(), services.library().daily(game, day));
        todays.put(game, awaited);
        services.catalog().daily(game, day, daily -> receive(awaited, daily), services.host()::redraw);
    }

    /** A slow download may arrive after the date or the progress has moved on, and must not bring the old one back. */
    private void receive(Today awaited, Optional<Daily> daily) {
        if (!awaited.equals(todays.get(awaited.game()))) {
            return;
        }
        if (daily.isPresent()) {
            todays.put(awaited.game(), new Today(awaited.game(), awaited.day(), daily, awaited.progress()));
        } else {
            todays.remove(awaited.game());
        }
        services.host().redraw();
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
